import { FAST } from "../support/crawling";
import { startPlainShop } from "../support/plain-shop";
import { measuredSite } from "./meter/measured-site";
import { medians } from "./meter/metered";
import { runTrial } from "./run-trial";

const PAGES = Number(process.env.CRAWLDECK_BENCH_PRODUCTS ?? 1_000_000);

async function trial(onFinished, pages) {
  const shop = await startPlainShop(onFinished, { products: pages });
  const site = await measuredSite(onFinished);
  const used = await site.measure(["crawl", shop.sitemap, ...FAST, "--out", "/dev/null"]);
  const { walBytes, databaseBytes, products } = await site.written();
  if (products !== pages) throw new Error(`Only ${products} of ${pages} products were stored.`);
  return medians([
    {
      "µs a page": (used.seconds * 1e6) / pages,
      "CPU µs": (used.cpuMs * 1000) / pages,
      "PostgreSQL's CPU µs": (used.postgresCpuMs * 1000) / pages,
      "peak MB": used.peakMb,
      "WAL bytes a page": walBytes / pages,
      "database bytes a page": databaseBytes / pages,
    },
  ]);
}

/** A crawl of small pages, and one of ten times as many. */
export async function run() {
  const [few, many] = [await runTrial(trial, PAGES / 10), await runTrial(trial, PAGES)];
  console.table({ [`${PAGES / 10} pages`]: few, [`${PAGES} pages`]: many });
  console.log(`Time for each page grows ${(many["µs a page"] / few["µs a page"]).toFixed(2)} times.`);
}
