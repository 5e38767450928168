import { residentMb } from "../bench/meter/processes";
import { FAST, setUpCrawl, watchDepth } from "../support/crawling";

/** A shop far larger than its queue's cap, found through a sitemap index or through links alone. */
export async function boundedQueueTrial(onFinished, { products, cap, through, perSitemap = 50_000 }) {
  const { shop, site, status } = await setUpCrawl(onFinished, {
    products,
    perSitemap,
    hasSitemap: through === "sitemaps",
  });
  const greatestDepth = await watchDepth(site.sql);
  const startedAtMs = Date.now();
  const start = through === "sitemaps" ? shop.sitemap : shop.url;
  const command = site.spawn(["crawl", start, ...FAST, "--queue-cap", String(cap), "--out", "/dev/null"]);

  const peakMbByFifth = [0, 0, 0, 0, 0];
  const sampler = setInterval(() => {
    const fifth = Math.min(4, Math.floor((5 * shop.requests.length) / products));
    peakMbByFifth[fifth] = Math.max(peakMbByFifth[fifth], Math.round(residentMb(command.pid)));
  }, 2000);
  const { status: exitStatus, stderr } = await command.done.finally(() => clearInterval(sampler));
  if (exitStatus !== 0) throw new Error(stderr);

  const requests = shop.productRequests();
  const [{ stored }] = await site.sql`select count(*)::int as stored from products`;
  return {
    greatestDepth: await greatestDepth(),
    requests: requests.length,
    distinct: new Set(requests.map(({ path }) => path)).size,
    stored,
    status: await status(),
    peakMbByFifth,
    seconds: Math.round((Date.now() - startedAtMs) / 1000),
  };
}
