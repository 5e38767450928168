import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openArchive } from "@crawldeck/archive/open-archive";
import { databaseUrlOf, layoutOf, readAccess } from "@crawldeck/cli/postgres/layout";
import { connect } from "@crawldeck/db/connect";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import postgres from "postgres";
import { setUpCrawl } from "../support/crawling";
import { until } from "../support/until";

export async function wipeBroker(sql) {
  const tables =
    await sql`select tablename from pg_tables where schemaname = 'bullmq' and tablename not like '%migration%'`;
  await sql.unsafe(`truncate ${tables.map(({ tablename }) => `bullmq."${tablename}"`).join(", ")} cascade`);
}

/** Each causes its fault and returns when the fault has ended. */
export const FAULTS = {
  async "kill -9 of the worker"({ site, worker }) {
    await worker.stop("SIGKILL");
    await site.start(["worker"]);
  },

  async "a worker frozen and resumed"({ site, worker, sql }) {
    worker.signal("SIGSTOP");
    const token = async () => Number((await sql`select turn_token from domains`)[0].turn_token);
    const frozenToken = await token();
    await site.start(["worker"]);
    await until("another worker has taken the domain", async () => (await token()) > frozenToken).finally(() =>
      worker.signal("SIGCONT"),
    );
  },

  async "a PostgreSQL restart"({ site, sql }) {
    const startedAt = async () => (await sql`select pg_postmaster_start_time()::text as at`)[0].at;
    const before = await startedAt();
    const pid = Number.parseInt(await readFile(join(layoutOf(site.dataDir).cluster, "postmaster.pid"), "utf8"), 10);
    // An immediate shutdown, after which the server recovers as from a crash.
    process.kill(pid, "SIGQUIT");
    await until("PostgreSQL is back", async () => (await startedAt().catch(() => before)) !== before);
  },

  async "a wiped job queue"({ site, worker, sql }) {
    // The worker goes too, or its running turn would simply finish the crawl.
    await worker.stop("SIGKILL");
    await wipeBroker(sql);
    await site.start(["worker"]);
  },

  async "an archive that cannot be written"({ site, sql }) {
    // A file in the folder's place stops root too, which permissions would not.
    const archive = join(site.dataDir, "archive");
    await rename(archive, `${archive}.away`);
    await writeFile(archive, "");
    await until(
      "the cause is shown",
      async () => (await sql`select 1 from domains where last_failure->>'cause' = 'archive'`).length,
    );
    await sleep(500);
    await rm(archive);
    await rename(`${archive}.away`, archive);
  },
};

/** A worker crawls `products` pages, and meets the fault after a fifth of them. */
export async function faultTrial(onFinished, { fault, products, rate }) {
  const embedded = fault === "a PostgreSQL restart";
  const { shop, site } = await setUpCrawl(onFinished, { products }, { embedded });
  const worker = await site.start(["worker"]);
  const databaseUrl = site.databaseUrl ?? databaseUrlOf(await readAccess(layoutOf(site.dataDir)));
  const sql = postgres(databaseUrl, { max: 1, onnotice() {}, backoff: () => 0.1 });
  onFinished(() => sql.end({ timeout: 1 }));
  const { db, close } = connect(databaseUrl, 1);
  await startCrawl(db, { urls: [shop.sitemap], settings: { allowPrivate: true, rate, concurrency: 8 } }).finally(close);

  const recorded = async () => (await sql`select count(*)::int as count from products`)[0].count;
  // The shop stalls from a fifth on until the fault begins, so that the fault always falls in mid-crawl.
  const fifth = Math.floor(products / 5);
  const faultBegun = deferred();
  shop.answer = () => (shop.productRequests().length > fifth ? faultBegun.promise : undefined);
  await until("a fifth is recorded", async () => (await recorded()) >= fifth);
  shop.answer = undefined;
  const ended = FAULTS[fault]({ site, worker, sql });
  faultBegun.resolve();
  await ended;

  const [endedAtMs, recordedAtEnd] = [Date.now(), await recorded()];
  await until("work resumes", async () => (await recorded()) > recordedAtEnd || recordedAtEnd === products);
  const resumeSeconds = (Date.now() - endedAtMs) / 1000;
  await until("the queue is empty", async () => (await sql`select from domains where queue_depth = 0`).length, 600_000);

  const [counts] = await sql`
    select (select count(*)::int from observations) as observations,
           (select count(*)::int from captures where kind = 'page') as captures,
           (select (totals->'fetched')::int from domains) as counted,
           (select count(*)::int from frontier) as waiting`;
  const archive = await openArchive(join(site.dataDir, "archive"));
  const stored = await sql`select segment, "offset"::int, length, sha256 from captures`;
  let unreadable = 0;
  for (const { sha256, ...location } of stored) await archive.read(location, sha256).catch(() => unreadable++);
  await archive.close();
  return { resumeSeconds, recordedAtEnd, products: await recorded(), ...counts, unreadable };
}

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
