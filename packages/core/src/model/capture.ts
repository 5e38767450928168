/** What a stored response turned out to be. Only a "page" has an observation. */
export type CaptureKind = "page" | "sitemap" | "redirect" | "gone" | "blocked" | "error" | "other";

/** Where a body lies in the archive. Captures with identical bodies share one. */
export interface StoredBody {
  location: { segment: string; offset: number; length: number };
  sha256: string;
  contentType: string | null;
}
