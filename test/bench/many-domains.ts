import { setTimeout as sleep } from "node:timers/promises";
import { range, startPlainShop } from "../support/plain-shop";
import { measuredSite } from "./meter/measured-site";
import { runTrial } from "./run-trial";

const DOMAINS = Number(process.env.CRAWLDECK_BENCH_DOMAINS ?? 200);
const RATE = 2;
const LATENCY_MS = 100;
const WARM_UP_SECONDS = 20;
/** About two turns long, so that the gaps between turns count. */
const SECONDS = 90;
const WINDOW_SECONDS = 10;

/** The most requests that a shop saw within any window. */
function busiestWindow(times) {
  return Math.max(
    0,
    ...times.map((from) => times.filter((at) => at >= from && at < from + WINDOW_SECONDS * 1000).length),
  );
}

async function trial(onFinished) {
  const answer = () => sleep(LATENCY_MS, undefined);
  const shops = await Promise.all(range(0, DOMAINS).map(() => startPlainShop(onFinished, { products: 2000, answer })));
  const site = await measuredSite(onFinished);
  const settings = { allowPrivate: true, rate: RATE };
  await site.queue({ urls: shops.map((shop) => shop.sitemap), settings });

  const fromMs = Date.now() + WARM_UP_SECONDS * 1000;
  const toMs = fromMs + SECONDS * 1000;
  const used = await site.measure(["worker"], {
    onStart: (worker) => setTimeout(() => worker.signal("SIGTERM"), toMs - Date.now()),
  });
  const times = shops.map((shop) => shop.requests.map(({ time }) => time).filter((at) => at >= fromMs && at < toMs));
  const rates = times.map((each) => each.length / SECONDS);
  const requests = shops.reduce((sum, shop) => sum + shop.requests.length, 0);
  return {
    "% of the allowed rate": ((100 * times.flat().length) / (DOMAINS * RATE * SECONDS)).toFixed(1),
    "slowest domain, a second": Math.min(...rates).toFixed(2),
    "fastest domain, a second": Math.max(...rates).toFixed(2),
    [`most requests to a domain in ${WINDOW_SECONDS} s`]: Math.max(...times.map(busiestWindow)),
    "worker's CPU ms a request": (used.cpuMs / requests).toFixed(2),
    "PostgreSQL's CPU ms a request": (used.postgresCpuMs / requests).toFixed(2),
    "peak MB": used.peakMb.toFixed(0),
    "loop delay p99 ms": used.loopDelayMs.toFixed(1),
  };
}

/** One worker, with all its jobs, on many slow shops. The shops' logs are the witness. */
export async function run() {
  console.log(`${DOMAINS} domains at ${RATE} requests a second, ${LATENCY_MS} ms latency, over ${SECONDS} s`);
  console.table(await runTrial(trial, {}));
}
