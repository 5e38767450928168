import { setUpCrawl } from "../support/crawling";

/** A crawl at concurrency 16 meets a shop that answers 500 to everything for `seconds`. */
export async function outageTrial(onFinished, { products, seconds }) {
  const { shop, site, crawl, status } = await setUpCrawl(onFinished, { products });
  let [endsAtMs, failures] = [null, 0];
  shop.answer = () => {
    if (endsAtMs === null && shop.requests.length > 100) endsAtMs = Date.now() + seconds * 1000;
    // However slow the machine, the outage lasts until it has been noticed.
    const isDown = endsAtMs !== null && (Date.now() < endsAtMs || failures < 5);
    failures += Number(isDown);
    return isDown ? { status: 500, body: "Down" } : undefined;
  };
  const observations = await crawl(shop.sitemap);
  const transitions = await site.sql`select "to", reason from breaker_transitions order by id`;
  return {
    requestsDuringOutage: shop.requests.filter((request) => request.status === 500).length,
    lost: products - observations.length,
    deadLetters: (await status()).pages.failed,
    transitions,
  };
}
