import { productPage, range, startPlainShop } from "../support/plain-shop";
import { answerWithPages } from "./large-pages";
import { measuredSite } from "./meter/measured-site";
import { runTrial } from "./run-trial";

const PAGE_MB = 15;
const PAGES = 60;

function largePage() {
  const review = (n) => `<p>Review ${n}: ${`${(n * 2654435761).toString(36)} is a fine lamp. `.repeat(40)}</p>`;
  const reviews = range(0, 20_000).map(review).join("");
  return Buffer.from(productPage(1).replace("</body>", `${reviews.slice(0, PAGE_MB * 1e6)}</body>`));
}

async function trial(onFinished, { shopCount, answer }) {
  const options = { products: PAGES / shopCount, answer };
  const shops = await Promise.all(range(0, shopCount).map(() => startPlainShop(onFinished, options)));
  const site = await measuredSite(onFinished);
  const crawl = await site.measure(["crawl", ...shops.map((shop) => shop.sitemap), "--allow-private"]);
  return {
    "peak MB": Math.round(crawl.peakMb),
    seconds: Math.round(crawl.seconds),
    "CPU, s": Math.round(crawl.cpuMs / 1000),
    products: (await site.written()).products,
    "page requests": shops.flatMap((shop) => shop.productRequests()).length,
  };
}

/** The same number of very large pages, from a few shops and from many, at the default rate. */
export async function run() {
  console.log(`${PAGES} gzipped pages of ${PAGE_MB} MB`);
  const answer = answerWithPages([largePage()]);
  const results = {};
  for (const shopCount of [3, 30]) results[`${shopCount} shops`] = await runTrial(trial, { shopCount, answer });
  console.table(results);
}
