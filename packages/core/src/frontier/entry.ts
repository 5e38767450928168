import type { StoredBody } from "@crawldeck/model/capture";
import type { Lineage } from "../traps/lineage";
import type { CanonicalUrl } from "../url/canonicalize";
import type { UrlKey } from "../url/url-key";
import type { Lane } from "./lanes";

/** A start URL may be a page or a sitemap. A guess is a usual address of a sitemap, on a shop whose robots.txt names none. */
export type EntryKind = "start" | "page" | "sitemap" | "guess";

/** "redirected" is a temporary redirect, asked again on every pass. An "alias" is not asked again until it expires. */
export type UrlState = "new" | "fetched" | "redirected" | "alias" | "gone" | "skipped" | "dead";

/** How a URL was reached, which decides what is done with its content. */
export interface Route {
  kind: EntryKind;
  /** False below a start URL that is a sitemap: what it lists is fetched, and no links are followed. */
  followsLinks: boolean;
  depth: number;
  lineage?: Lineage | null;
}

export interface Link {
  url: CanonicalUrl;
  key: UrlKey;
  /** The shop wrote it another way, so a crawler without canonical URLs would fetch the page again. */
  isRespelled?: boolean;
  /** That way, where learnt rules may be the cause, and how many ways one page has for it. */
  written?: string;
  spellings?: number;
}

/** A URL that asks for room in the frontier. */
export interface FoundUrl extends Link, Route {
  /** A sitemap lists it. */
  isListed?: boolean;
  lastmodMs?: number | null;
  /** The URLs that redirected here, in order. */
  via?: readonly string[];
  /** Admitted even when this pass has already fetched it. */
  isForced?: boolean;
  /** That of the entry which led here. */
  lane?: Lane | null;
}

/** How a page was read at its last visit, whose observation is at `atMs`. */
export interface Memo {
  atMs: number;
  /** The length of the body, which a 304 does not tell. */
  bytes: number;
  /** A digest of all that the reading depended on. */
  inputs: string;
  /** A digest of what it found beside the product: links, title and the like. */
  findings: string;
}

/** A URL in the frontier. */
export interface Entry extends Route {
  url: CanonicalUrl;
  key: UrlKey;
  /** What to request when the shop insists on another spelling of `url`. */
  requestUrl: string | null;
  via: readonly string[];
  lane: Lane | null;
  dueAtMs: number;
  attempts: number;
  firstFailedAtMs: number | null;
  previous: { body: StoredBody; etag: string | null; lastModified: string | null; memo: Memo | null } | null;
}
