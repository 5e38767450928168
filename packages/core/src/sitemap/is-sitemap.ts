import { sniffSitemap } from "./sniff-sitemap";

/** Whether the body is a sitemap, an index, a feed or a list of URLs, gzipped or not. Names and media types lie. */
export function isSitemap(body: Uint8Array): boolean {
  return sniffSitemap(body) !== null;
}
