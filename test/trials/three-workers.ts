import { setUpCrawl } from "../support/crawling";
import { startPlainShop } from "../support/plain-shop";
import { until } from "../support/until";

/** Three workers share one domain, which then fails, while another domain never answers. */
export async function threeWorkersTrial(onFinished, { rate, requests }) {
  const { shop, site, queue } = await setUpCrawl(onFinished, { products: 10 * requests });
  const never = (path) => (path.startsWith("/p/") ? new Promise(() => {}) : undefined);
  const hanging = await startPlainShop(onFinished, { products: 100, answer: never });
  await Promise.all([1, 2, 3].map(() => site.start(["worker"])));
  await queue(hanging.sitemap, { rate: 100, concurrency: 16, timeoutSeconds: 300 });
  await until("the other domain hangs", () => hanging.productRequests().length >= 16);

  const queuedAtMs = Date.now();
  await queue(shop.sitemap, { rate });
  await until("the shop has been asked enough", () => shop.requests.length >= requests, 600_000);
  const times = shop.requests.map(({ time }) => time);
  shop.answer = () => ({ status: 503, body: "Down" });

  const opens = () => site.sql`select at from breaker_transitions where "to" = 'open' order by id`;
  const [opened, reopened] = await until("a probe has failed", async () => (await opens()).length >= 2 && opens());
  // The breaker stays open for 5 s or more. Requests that were in flight when it opened have long arrived by then.
  const probes = shop.requests.filter(
    ({ time }) => time >= opened.at.getTime() + 4900 && time <= reopened.at.getTime() + 1,
  );
  return {
    // Counted from before the first request, so that a late look at the clock cannot make the crawler seem fast.
    requestsOverRate: Math.max(...times.map((time, index) => index - ((time - queuedAtMs) * rate) / 1000)),
    rate: ((times.length - 1) * 1000) / (times.at(-1) - times[0]),
    probes: probes.length,
    hangingAsked: hanging.productRequests().length,
    hangingAnswered: hanging.productRequests().filter(({ status }) => status !== 0).length,
  };
}
