import { startPlainShop } from "../support/plain-shop";
import { until } from "../support/until";
import { installPeer, runPeer } from "./crawlee/peer";
import { measuredSite } from "./meter/measured-site";
import { medians, metered } from "./meter/metered";
import { runTrial } from "./run-trial";

const URLS = Number(process.env.CRAWLDECK_BENCH_PRODUCTS ?? 500_000);

const figures = (seconds, { cpuMs, postgresCpuMs = 0, peakMb }) =>
  medians([
    { seconds, "URLs a second": URLS / seconds, "CPU seconds": (cpuMs + postgresCpuMs) / 1000, "peak MB": peakMb },
  ]);

async function crawlee(shop) {
  const used = await metered((env) => runPeer("admit.mjs", [shop.sitemap], env));
  if (Number(used.result) !== URLS) throw new Error(`Crawlee's queue holds ${used.result} URLs.`);
  return figures(used.seconds, used);
}

async function crawldeck(onFinished, shop) {
  const site = await measuredSite(onFinished);
  const settings = { allowPrivate: true, rate: 10, queueCap: 2 * URLS, maxUrls: 2 * URLS };
  await site.queue({ urls: [shop.sitemap], settings });
  const startedAtMs = Date.now();
  let admitted;
  const used = await site.measure(["worker"], {
    onStart(worker) {
      const isAllKnown = async () =>
        (await site.sql`select known_urls from domains`)[0].known_urls > URLS + URLS / 50_000;
      admitted = until("all URLs are admitted", isAllKnown, 600_000)
        .then(() => (Date.now() - startedAtMs) / 1000)
        .finally(() => worker.signal("SIGTERM"));
    },
  });
  return figures(await admitted, used);
}

/** From the start of the process until every URL of a sitemap index is queued. */
export async function run() {
  installPeer();
  await runTrial(async (onFinished) => {
    const shop = await startPlainShop(onFinished, { products: URLS });
    const [ours, peer] = [await runTrial(crawldeck, shop), await crawlee(shop)];
    console.table({ "Crawlee, in memory": peer, "Crawldeck, committed": ours });
    console.log(`Crawldeck admits ${URLS} URLs ${(peer.seconds / ours.seconds).toFixed(1)} times as fast.`);
  }, {});
}
