import { readSitemap } from "./read-sitemap";

const SAMPLE = 8;

/** How many pages a sitemap lists, a few of them from all through it, and the sitemaps that it names. */
export async function surveySitemap({ body, url }: { body: Uint8Array; url: string }) {
  const children: string[] = [];
  let sample: string[] = [];
  let [pages, stride] = [0, 1];
  for await (const entry of readSitemap(body, url)) {
    if (entry.kind === "sitemap") children.push(entry.url);
    else if (pages++ % stride === 0 && sample.push(entry.url) === 2 * SAMPLE) {
      sample = sample.filter((_, index) => index % 2 === 0);
      stride *= 2;
    }
  }
  return { pages, sample, children };
}
