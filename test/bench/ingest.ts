import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { decodeHtml } from "@crawldeck/extract/charset/decode-html";
import { startPlainShop } from "../support/plain-shop";
import { push } from "../support/pushed";
import { until } from "../support/until";
import { answerWithPages, samplePages } from "./large-pages";
import { measuredSite } from "./meter/measured-site";
import { medians } from "./meter/metered";
import { runTrial } from "./run-trial";

const PAGES = Number(process.env.CRAWLDECK_BENCH_PAGES ?? 4000);
const ROUNDS = Number(process.env.CRAWLDECK_BENCH_ROUNDS ?? 3);
const BATCH_PAGES = 10;
const SENDERS = 4;

/** Gzipped beforehand, so that the sender takes as little CPU from Crawldeck as the shop does from a crawl. */
function batchesOf(texts, productOf) {
  const startMs = Date.now() - PAGES;
  const captureOf = (n) => ({
    url: `https://shop.example/p/${n}`,
    fetchedAt: new Date(startMs + n),
    contentType: "text/html",
    body: `${texts[n % texts.length]}<!-- /p/${n} -->`,
    product: productOf?.(n),
  });
  return Array.from({ length: Math.ceil(PAGES / BATCH_PAGES) }, (_, batch) => {
    const first = batch * BATCH_PAGES;
    const captures = Array.from({ length: Math.min(BATCH_PAGES, PAGES - first) }, (_, n) => captureOf(first + n));
    return gzipSync(JSON.stringify({ captures }));
  });
}

/** Speed is from the first request to the last stored page. CPU is the whole process's, and `up` also runs its jobs. */
async function figures(site, { cpuMs, postgresCpuMs, peakMb, loopDelayMs }, firstRequestAt, refusals = 0) {
  const [{ count, lastAt }] = await site.sql`select count(*)::int, max(written_at) as "lastAt" from observations`;
  const seconds = (lastAt - firstRequestAt) / 1000;
  if (count !== PAGES) throw new Error(`Only ${count} of ${PAGES} pages were recorded.`);
  return {
    "pages a second": PAGES / seconds,
    "CPU ms a page": (cpuMs + postgresCpuMs) / PAGES,
    "of it PostgreSQL": postgresCpuMs / PAGES,
    "peak MB": peakMb,
    "loop delay p99 ms": loopDelayMs,
    "429s": refusals,
  };
}

async function crawl(onFinished, shop) {
  const site = await measuredSite(onFinished);
  const flags = ["--allow-private", "--rate", "5000", "--concurrency", "16"];
  const used = await site.measure(["crawl", shop.sitemap, ...flags]);
  const [{ firstAt }] = await site.sql`select min(observed_at) as "firstAt" from observations`;
  return figures(site, used, firstAt);
}

async function ingest(onFinished, batches) {
  const site = await measuredSite(onFinished);
  const waiting = [...batches];
  let refusals = 0;
  let firstAt;
  async function send(url) {
    for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
      const { status, headers, body } = await push(url, batch, { "content-encoding": "gzip" });
      if (status === 200) continue;
      if (status !== 429 || ++refusals > PAGES) throw new Error(`A batch got ${status}: ${body.error}`);
      waiting.unshift(batch);
      await sleep(1000 * headers.get("retry-after"));
    }
  }
  async function feed(command) {
    const url = await until(
      "it is ready",
      () => /ready/.test(command.output.stdout) && /http:\S+/.exec(command.output.stdout)[0],
    );
    firstAt = new Date();
    await Promise.all(Array.from({ length: SENDERS }, () => send(url)));
  }
  let feeding;
  const onStart = (command) => {
    feeding = feed(command).finally(() => command.stop("SIGTERM"));
  };
  const used = await site.measure(["up", "--port", "0"], { onStart });
  await feeding;
  return figures(site, used, firstAt, refusals);
}

/** `crawldeck crawl` and POST /api/v1/captures in turn, on the same large pages. */
export async function run() {
  const { source, bodies } = samplePages();
  console.log(
    `${PAGES} URLs from ${bodies.length} ${source}; ${SENDERS} senders, ${BATCH_PAGES} pages in a gzipped batch`,
  );
  const texts = bodies.map((body) => decodeHtml(body, null).text);
  const bare = batchesOf(texts);
  const supplied = batchesOf(texts, (n) => ({ name: `Lamp ${n}`, price: `£${10 + (n % 500)}.00`, sku: `L${n}` }));
  await runTrial(async (onFinished) => {
    const shop = await startPlainShop(onFinished, { products: PAGES, answer: answerWithPages(bodies) });
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push([await runTrial(crawl, shop), await runTrial(ingest, bare), await runTrial(ingest, supplied)]);
    const [crawled, pushed, withProducts] = [0, 1, 2].map((at) => medians(rounds.map((round) => round[at])));
    console.table({ "crawldeck crawl": crawled, "sent, and extracted": pushed, "sent with products": withProducts });
    const ratio = (figures) => (figures["pages a second"] / crawled["pages a second"]).toFixed(2);
    console.log(
      `Ingesting has ${ratio(pushed)} times the speed of crawling, and ${ratio(withProducts)} with products.`,
    );
  });
}
