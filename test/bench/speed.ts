import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findPython } from "../support/find-python";
import { startPlainShop } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { installPeer, runPeer } from "./crawlee/peer";
import { answerWithPages, samplePages } from "./large-pages";
import { measuredSite } from "./meter/measured-site";
import { medians, metered } from "./meter/metered";
import { runTrial } from "./run-trial";

const PAGES = Number(process.env.CRAWLDECK_BENCH_PAGES ?? 4000);
const CONCURRENCY = process.env.CRAWLDECK_BENCH_CONCURRENCY ?? "16";
const ROUNDS = Number(process.env.CRAWLDECK_BENCH_ROUNDS ?? 3);
const SPIDER = fileURLToPath(new URL("scrapy/crawl.py", import.meta.url));
const SABOTAGE = fileURLToPath(new URL("../support/sabotage-threads.cjs", import.meta.url));

function figures({ seconds, cpuMs, postgresCpuMs = 0, peakMb, loopDelayMs }, done) {
  if (done !== PAGES) throw new Error(`Only ${done} of ${PAGES} pages were handled.`);
  return {
    "pages a second": PAGES / seconds,
    "CPU ms a page": (cpuMs + postgresCpuMs) / PAGES,
    "of it PostgreSQL": postgresCpuMs / PAGES,
    "peak MB": peakMb,
    ...(loopDelayMs !== undefined && { "loop delay p99 ms": loopDelayMs }),
  };
}

async function crawlee(shop) {
  const used = await metered((env) => runPeer("crawl.mjs", [shop.sitemap, CONCURRENCY], env));
  return figures(used, jsonLines(used.result).length);
}

async function scrapy(python, shop) {
  const options = (env) => ({ env: { ...process.env, ...env }, maxBuffer: 2 ** 28, timeout: 60 * 60_000 });
  const used = await metered((env) => promisify(execFile)(python, [SPIDER, shop.sitemap, CONCURRENCY], options(env)));
  return figures(used, jsonLines(used.result.stdout).length);
}

/** One pass over the shop, which must record a visit to every page. */
async function crawl(site, shop, options) {
  const countVisits = async () => (await site.sql`select count(*)::int from observations`)[0].count;
  const before = await countVisits();
  const flags = ["--allow-private", "--rate", "5000", "--concurrency", CONCURRENCY];
  const used = await site.measure(["crawl", shop.sitemap, ...flags], options);
  return figures(used, (await countVisits()) - before);
}

async function crawldeck(onFinished, shop) {
  const site = await measuredSite(onFinished);
  const first = await crawl(site, shop);
  const [{ from, to }] = await site.sql`
    select min(observed_at)::date::text as from, max(observed_at)::date::text as to from observations`;
  const replayed = await site.measure(["replay", "--domain", shop.domain, "--from", from, "--to", to, "--json"]);
  return {
    first,
    replay: figures(replayed, JSON.parse(replayed.result.stdout).pages),
    second: await crawl(site, shop),
  };
}

async function parsingInline(onFinished, shop) {
  return crawl(await measuredSite(onFinished), shop, { preloads: [SABOTAGE], env: { SABOTAGE_FILE: SABOTAGE } });
}

/**
 * Tables and indexes, over the third visit to pages that differ in a token each time. The second visit makes the room
 * that updated rows need, and a vacuum frees it again, as it does between two days' passes.
 */
async function bytesForUnchangedProduct(onFinished, bodies) {
  const shop = await startPlainShop(onFinished, { products: PAGES, answer: answerWithPages(bodies, randomUUID) });
  const site = await measuredSite(onFinished);
  const sizes = [];
  while (sizes.length < 3) {
    await crawl(site, shop);
    await site.sql`vacuum`;
    sizes.push((await site.written()).databaseBytes);
  }
  return (sizes[2] - sizes[1]) / PAGES;
}

/** Crawlee, Scrapy with extruct and `crawldeck crawl` in turn, on the same large pages. */
export async function run() {
  installPeer();
  const python = findPython("scrapy", "extruct");
  if (!python) console.log("SCRAPY IS LEFT OUT: install python3-scrapy and python3-extruct, or set CRAWLDECK_PYTHON.");
  const { source, bodies } = samplePages();
  const kilobytes = Math.round(bodies.reduce((sum, body) => sum + body.length, 0) / bodies.length / 1000);
  console.log(`${PAGES} URLs from ${bodies.length} ${source} (mean ${kilobytes} kB), ${CONCURRENCY} at a time`);
  await runTrial(async (onFinished) => {
    const shop = await startPlainShop(onFinished, { products: PAGES, answer: answerWithPages(bodies) });
    const rounds = [];
    while (rounds.length < ROUNDS) {
      const peers = { crawlee: await crawlee(shop), scrapy: python && (await scrapy(python, shop)) };
      rounds.push({ ...peers, ...(await runTrial(crawldeck, shop)) });
    }
    const of = (name) => medians(rounds.map((round) => round[name]));
    console.table({
      Crawlee: of("crawlee"),
      ...(python && { "Scrapy with extruct": of("scrapy") }),
      "crawldeck crawl": of("first"),
      "the same, parsing inline (one run)": medians([await runTrial(parsingInline, shop)]),
      "second crawl of unchanged pages": of("second"),
      "crawldeck replay": of("replay"),
    });
    const ratio = (one, other, figure = "pages a second") => (of(one)[figure] / of(other)[figure]).toFixed(2);
    for (const peer of python ? ["Crawlee", "Scrapy"] : ["Crawlee"]) {
      const [speed, memory] = [undefined, "peak MB"].map((figure) => ratio("first", peer.toLowerCase(), figure));
      console.log(`Crawldeck has ${speed} times ${peer}'s speed, in ${memory} of its memory.`);
    }
    console.log(`A second crawl of unchanged pages has ${ratio("second", "first")} times the speed of the first.`);
  });
  const bytes = await runTrial(bytesForUnchangedProduct, bodies);
  console.log(`The database grows by ${Math.round(bytes)} bytes for a visit with an unchanged product.`);
}
