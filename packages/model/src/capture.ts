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
}
