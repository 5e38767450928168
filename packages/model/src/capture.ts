/** What a stored response turned out to be. Only a "page" has an observation. */
export type CaptureKind = "page" | "sitemap" | "redirect" | "gone" | "blocked" | "error" | "other";

export interface HttpResponse {
  status: number;
  /** Names in lower case. Without Set-Cookie, and without the headers that describe the body as it was sent. */
  headers: Record<string, string>;
  body: Uint8Array;
}

/** Where a body lies in the archive. Captures with identical bodies share one. */
export interface StoredBody {
  location: { segment: string; offset: number; length: number };
  sha256: string;
  contentType: string | null;
  parts?: StoredPart[];
}

export interface DataRequest {
  method: "GET" | "POST";
  url: string;
  requestBody: string | null;
}

/**
 * What belongs to a page beside its own response: the DOM that its scripts drew, the answer to a data request, or the
 * product that its sender found in it.
 */
export interface Part extends DataRequest {
  kind: "rendered" | "data" | "supplied";
  /** The entry of the rules' `requests` that asked for it. One that a script asked for has none. */
  name?: string;
  status: number;
  contentType: string | null;
  body: Uint8Array;
}

export interface StoredPart extends Omit<Part, "body">, Omit<StoredBody, "parts"> {
  bytes: number;
}

export const MAX_PARTS = 64;

export function isSameRequest(one: DataRequest, other: DataRequest): boolean {
  return one.method === other.method && one.url === other.url && one.requestBody === other.requestBody;
}

/** The document that a visitor saw: the rendered DOM where there is one. */
export function shownOf(page: Pick<Part, "body" | "contentType"> & { parts?: readonly Part[] }) {
  const { body, contentType } = page.parts?.find(({ kind }) => kind === "rendered") ?? page;
  return { body, contentType };
}
