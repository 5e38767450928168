import { type Listing, type ListingReader, MAX_LOCATION_LENGTH } from "./listing-reader";

export function createTextReader(report: (listing: Listing) => void): ListingReader {
  let unfinished = "";
  const write = (text: string) => {
    const lines = (unfinished + text).split(/[\r\n]+/);
    // One character over the limit is enough for the line to be refused.
    unfinished = (lines.pop() ?? "").slice(0, MAX_LOCATION_LENGTH + 1);
    for (const location of lines) {
      if (!/^\s*https?:\/\//i.test(location)) continue;
      report({ kind: /\.xml(?:\.gz)?\s*$/i.test(location) ? "sitemap" : "page", location, lastmod: "" });
    }
  };
  return {
    write,
    end() {
      write("\n");
      return { isCutShort: false };
    },
  };
}
