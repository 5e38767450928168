export const MAX_LOCATION_LENGTH = 16 * 1024;

/** An entry as the file spells it. */
export interface Listing {
  kind: "page" | "sitemap";
  location: string;
  lastmod: string;
}

/** Takes a file's text in pieces, and reports each listing once it is complete. */
export interface ListingReader {
  write(text: string): void;
  /** Lists alone cannot tell whether the file stopped short. */
  end(): { isCutShort: boolean };
}
