import { findDomain } from "@crawldeck/db/domains/find";
import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { createInstallation } from "./installation";
import { localCrawler } from "./local-crawl";
import { startPlainShop } from "./plain-shop";
import { jsonLines } from "./run-cli";
import { until } from "./until";

export const FAST = ["--allow-private", "--rate", "5000", "--concurrency", "16"];

/** An empty installation and a plain shop, with the ways that a crawl test looks at them. */
export async function setUpCrawl(onFinished, shopOptions = {}, siteOptions = {}) {
  const shop = await startPlainShop(onFinished, shopOptions);
  const site = await createInstallation(onFinished, { ...siteOptions, env: { CRAWLDECK_PARSE_THREADS: "1" } });
  const status = async (of = shop) => (await listDomainStatus(site.db)).find(({ domain }) => domain === of.domain);
  return {
    shop,
    site,
    status,
    domain: (of = shop) => findDomain(site.db, of.domain),
    /** Runs `crawldeck crawl` at full speed, and returns its observations. */
    crawl: async (...args) => jsonLines(await site.succeed("crawl", ...FAST, ...args)),
    /** The same inside this process, for tests that are not about the command. */
    crawlHere: async (url, settings) => (await (await localCrawler(site)).crawl(url, settings)).products,
    /** Queues a crawl for workers to take. */
    queue: async (url, settings = {}) =>
      (await startCrawl(site.db, { urls: [url], settings: { allowPrivate: true, ...settings } }))[0],
    untilDone: (of = shop) => until(`${of.domain} is crawled`, async () => !(await status(of)).hasWork),
  };
}

/** Has PostgreSQL itself note the frontier's greatest depth, after every statement that adds to it. */
export async function watchDepth(sql) {
  await sql.unsafe(`
    create table seen_depths (depth int);
    create function note_depth() returns trigger language plpgsql as
      $$ begin insert into seen_depths select count(*) from frontier; return null; end $$;
    create trigger note_depth after insert on frontier execute function note_depth()`);
  return async () => (await sql`select max(depth) as depth from seen_depths`)[0].depth;
}
