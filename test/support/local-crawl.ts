import { randomUUID } from "node:crypto";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { poolOptionsOf } from "@crawldeck/db/connect";
import { streamObservations } from "@crawldeck/db/products/stream";
import { openBroker } from "@crawldeck/jobs/open-broker";
import { crawlToEnd } from "@crawldeck/pipeline/crawl/one-shot/crawl-to-end";
import { judgePasses } from "@crawldeck/pipeline/crawl/one-shot/judge-pass";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { createTestPool, localServices, NEVER } from "./local-services";

// Shared by all test files of this process, and never closed: its idle thread keeps nothing alive.
let pool;

/** The steps of `crawldeck crawl` inside this process, at a tenth of the command's cost. */
export async function localCrawler(site) {
  pool ??= createTestPool();
  const config = { userAgent: "Crawldeck", queueCap: 1_000_000, turnSlots: 10, publicUrl: "http://127.0.0.1" };
  const services = { ...(await localServices(site, pool)).services, config };

  async function crawlIds(ids, run) {
    const broker = await openBroker({ database: poolOptionsOf(site.databaseUrl), scope: "test", onError() {} });
    const watch = { giveUpAfterSeconds: 60, signal: NEVER, onProgress() {} };
    const { domains, givenUp } = await crawlToEnd(services, broker, run, ids, watch).finally(broker.close);
    const domainIds = domains.map(({ id }) => id);
    for (const id of domainIds) await judgeDomain(services, id);
    const products = [];
    const passes = await judgePasses(site.db, ids);
    for await (const row of streamObservations(site.db, { domainIds, isOfLastPass: true })) products.push(row);
    return { products, givenUp, ...passes };
  }

  return {
    services,
    async crawl(urls, { maxPages = null, maxDepth = null, ...more } = {}) {
      const run = { id: randomUUID(), maxPages, maxDepth, fetchedBefore: new Map() };
      const settings = { allowPrivate: true, rate: 5000, concurrency: 16, ...more };
      return crawlIds(await startCrawl(site.db, { urls: [urls].flat().map(parseStartUrl), settings, run }), run);
    },
  };
}
