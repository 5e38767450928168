import type { StoredBody } from "@crawldeck/model/capture";
import type { FailureCause } from "@crawldeck/model/failure";
import type { CanonicalUrl } from "../url/canonicalize";
import type { UrlKey } from "../url/url-key";
import type { FoundUrl, Memo, Route, UrlState } from "./entry";

/** A URL leaves the frontier. */
export interface UrlOutcome {
  key: UrlKey;
  state: Exclude<UrlState, "new">;
  cause?: FailureCause;
  detail?: string;
  body?: StoredBody;
  etag?: string | null;
  lastModified?: string | null;
  memo?: Memo;
  /** With a memo but without these, the stored ones stay. */
  findings?: string;
  targetKey?: UrlKey;
  canonicalKey?: UrlKey;
  offerDigest?: string;
  /** The redirect is permanent. */
  hasMoved?: boolean;
}

/** A URL keeps its row, and is tried again. */
export interface Postponement {
  key: UrlKey;
  dueAtMs: number;
  attempts: number;
  firstFailedAtMs: number | null;
  requestUrl: string | null;
  via: readonly string[];
  /** The earlier body cannot be read, so the next request must not be conditional. */
  forgetsBody?: boolean;
}

/** A row for the backlog. In another domain's backlog, a sitemap of kind "page" gives only that domain's pages. */
export interface Deferral extends Route {
  source: "url" | "sitemap" | "links";
  url: CanonicalUrl;
  body?: StoredBody;
  isForced?: boolean;
}

/** Candidates, with what becomes of those that find no room. */
export type Discovery = { found: FoundUrl[] } & (
  | { from: "urls" }
  | { from: "page"; page: Deferral }
  | {
      from: "backlog";
      id: number;
      /** The row's cursor after each number of found taken; null when nothing is left. */
      cursorAfter(taken: number): number | null;
      /** Candidates that the row still holds, these included; null for a single URL. */
      remaining: number | null;
    }
);
