import { fileURLToPath } from "node:url";
import { startPlainShop } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { installPeer, runPeer } from "./crawlee/peer";
import { answerWithPages, samplePages } from "./large-pages";
import { measuredSite } from "./meter/measured-site";
import { medians, metered } from "./meter/metered";
import { runTrial } from "./run-trial";

const PAGES = Number(process.env.CRAWLDECK_BENCH_PAGES ?? 4000);
const CONCURRENCY = process.env.CRAWLDECK_BENCH_CONCURRENCY ?? "16";
const ROUNDS = 3;
const SABOTAGE = fileURLToPath(new URL("../support/sabotage-threads.cjs", import.meta.url));

function figures({ seconds, cpuMs, postgresCpuMs = 0, peakMb, loopDelayMs }, done) {
  if (done !== PAGES) throw new Error(`Only ${done} of ${PAGES} pages were handled.`);
  return {
    "pages a second": PAGES / seconds,
    "CPU ms a page": (cpuMs + postgresCpuMs) / PAGES,
    "of it PostgreSQL": postgresCpuMs / PAGES,
    "peak MB": peakMb,
    "loop delay p99 ms": loopDelayMs,
  };
}

async function crawlee(shop) {
  const used = await metered((env) => runPeer("crawl.mjs", [shop.sitemap, CONCURRENCY], env));
  return figures(used, jsonLines(used.result).length);
}

async function crawldeck(onFinished, { shop, options }) {
  const site = await measuredSite(onFinished);
  const flags = ["--allow-private", "--rate", "5000", "--concurrency", CONCURRENCY];
  const crawled = await site.measure(["crawl", shop.sitemap, ...flags], options);
  const [{ observed, from, to }] = await site.sql`
    select count(*)::int as observed, min(observed_at)::date::text as from, max(observed_at)::date::text as to
    from observations`;
  const crawl = figures(crawled, observed);
  if (options) return { crawl };
  const replayed = await site.measure(["replay", "--domain", shop.domain, "--from", from, "--to", to, "--json"]);
  return { crawl, replay: figures(replayed, JSON.parse(replayed.result.stdout).pages) };
}

/** Crawlee and `crawldeck crawl` in turn, on the same large pages. */
export async function run() {
  installPeer();
  const { source, bodies } = samplePages();
  const kilobytes = Math.round(bodies.reduce((sum, body) => sum + body.length, 0) / bodies.length / 1000);
  console.log(`${PAGES} URLs from ${bodies.length} ${source} (mean ${kilobytes} kB), ${CONCURRENCY} at a time`);
  await runTrial(async (onFinished) => {
    const shop = await startPlainShop(onFinished, { products: PAGES, answer: answerWithPages(bodies) });
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push({ peer: await crawlee(shop), ...(await runTrial(crawldeck, { shop })) });
    const withoutThreads = { preloads: [SABOTAGE], env: { SABOTAGE_FILE: SABOTAGE } };
    const inline = await runTrial(crawldeck, { shop, options: withoutThreads });

    const [peer, crawl, replay] = ["peer", "crawl", "replay"].map((name) => medians(rounds.map((each) => each[name])));
    console.table({
      Crawlee: peer,
      "crawldeck crawl": crawl,
      "the same, parsing inline (one run)": medians([inline.crawl]),
      "crawldeck replay": replay,
    });
    const ratio = (name) => (crawl[name] / peer[name]).toFixed(2);
    console.log(
      `Crawldeck has ${ratio("pages a second")} times Crawlee's speed, in ${ratio("peak MB")} of its memory.`,
    );
  });
}
