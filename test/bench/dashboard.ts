import { setTimeout as sleep } from "node:timers/promises";
import { addDays, DAY_MS, dayOf } from "@crawldeck/core/model/day";
import { createTRPCClient, httpLink } from "@trpc/client";
import { createInstallation } from "../support/installation";
import { startSharedPostgres } from "../support/shared-postgres";
import { DOMAINS, PRODUCTS_EACH, seed, seedEvents } from "./dashboard/seed";

const ROUNDS = 40;
const BEATS = 6;

const domainAt = (round) => `shop-${1 + ((round * 37) % DOMAINS)}.example`;
const urlAt = (round) => `https://${domainAt(round)}/p/${1 + ((round * 997) % PRODUCTS_EACH)}`;
const last = (days) => ({ lastMs: days * DAY_MS });
const SEARCHES = [
  "lamp",
  "ЧАЙНИК складной",
  "S17-4203",
  "4000017004254",
  "brand c4ca",
  "shop-17",
  "no such thing",
  "zq",
  "o",
];

/** The queries that each screen sends when it opens. */
const SCREENS = {
  Overview: (api) => [
    api.overview.query(),
    api.disk.query(),
    api.activity.query({ range: last(1) }),
    api.domains.list.query({ sort: "trouble", direction: "desc", limit: 10 }),
    api.domains.names.query(),
    api.alerts.list.query({ limit: 5 }),
    api.fillRates.summary.query(),
  ],
  "Queues, 30 days": (api) => [
    api.overview.query(),
    api.activity.query({ range: last(30) }),
    api.domains.list.query({ sort: "depth", limit: 15 }),
    api.jobs.list.query(),
  ],
  Domains: (api, round) => [
    api.overview.query(),
    api.domains.list.query({ sort: "fresh", limit: 50, offset: (round % 4) * 50 }),
  ],
  "One domain, 30 days": (api, round, domain = domainAt(round)) => [
    api.domains.get.query({ domain }),
    api.activity.query({ domain, range: last(30) }),
    api.domains.transitions.query({ domain, limit: 200 }),
    api.deadLetters.causes.query({ domain }),
  ],
  "Fields, 30 days": (api, round, domain = domainAt(round), to = dayOf(Date.now())) => [
    api.fillRates.summary.query({ domain }),
    api.fillRates.days.query({ domain, field: "price", from: addDays(to, -30), to }),
  ],
  "Dead letters": (api, round) => [api.deadLetters.list.query({ domain: domainAt(round) })],
  Products: (api, round) => [api.products.list.query({ offset: round * 25 })],
  "Products of a domain, by price": (api, round, domain = domainAt(round)) => [
    api.products.list.query({ within: { domain }, sort: "price" }),
    api.products.brands.query({ domain }),
  ],
  "One product": (api, round) => [api.products.get.query({ url: urlAt(round) })],
  "URL inspector": (api, round) => [api.urls.inspect.query({ url: urlAt(round) })],
  Search: (api, round) => [api.search.query({ text: SEARCHES[round % SEARCHES.length] })],
};

/** Until the last of a screen's queries has answered. None is shared, since no dashboard is open. */
async function time(api, screen) {
  const times = [];
  for (let round = -3; round < ROUNDS; round++) {
    const startedAt = performance.now();
    await Promise.all(screen(api, Math.abs(round)));
    if (round >= 0) times.push(performance.now() - startedAt);
  }
  times.sort((a, b) => a - b);
  return { "median ms": Math.round(times[ROUNDS / 2]), "p95 ms": Math.round(times[Math.ceil(ROUNDS * 0.95) - 1]) };
}

/** Does what an open overview does: listens for beats, and reads again at each. */
async function watchOverview(url) {
  const api = createTRPCClient({ links: [httpLink({ url: `${url}/trpc`, headers: { "crawldeck-reads": "shared" } })] });
  let beats = 0;
  for await (const text of (await fetch(`${url}/trpc/live`)).body.pipeThrough(new TextDecoderStream())) {
    if (!text.includes("isDatabaseUp")) continue;
    await Promise.all(SCREENS.Overview(api));
    if (++beats === BEATS) return;
  }
}

/** The slowest of ten, from a breaker's row changing until a dashboard that was told has read the new state. */
async function timeTrips(site, { url, api }) {
  const stream = (await fetch(`${url}/trpc/live`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const breaker = { state: "open", trips: 1, probeAtMs: Date.now() + DAY_MS, reason: "5 failures in a row" };
  let slowestMs = 0;
  for (let open = 1; open <= 10; open++) {
    await sleep(open * 70);
    const startedAt = performance.now();
    await site.sql`update domains set breaker = ${site.sql.json(breaker)} where id = ${open}`;
    for (let shown = 0; shown < open; ) {
      if ((await stream.read()).value.includes("isDatabaseUp"))
        shown = (await api.domains.list.query({ show: "trouble" })).rows.filter(
          (row) => row.breaker.state === "open",
        ).length;
    }
    slowestMs = Math.max(slowestMs, performance.now() - startedAt);
  }
  await stream.cancel();
  return Math.round(slowestMs);
}

async function costOfDashboards(site, count) {
  // A backend reports its counts when it ends, so the API runs for this measurement alone.
  async function readCounts() {
    await sleep(1500);
    const [row] =
      await site.sql`select xact_commit::int as queries, tup_fetched::float8 as rows from pg_stat_database where datname = current_database()`;
    return row;
  }
  const before = await readCounts();
  const server = await site.start(["api"]);
  await Promise.all(Array.from({ length: count }, () => watchOverview(server.url)));
  await server.stop();
  const after = await readCounts();
  return { queries: after.queries - before.queries, "rows fetched": after.rows - before.rows };
}

export async function run() {
  const stopPostgres = await startSharedPostgres();
  const site = await createInstallation();
  try {
    await seed(site);
    const server = await site.start(["api"]);
    const rows = { "Overview, before any event": await time(server.api, SCREENS.Overview) };
    await seedEvents(site);
    for (const [name, screen] of Object.entries(SCREENS)) rows[name] = await time(server.api, screen);
    const tripMs = await timeTrips(site, server);
    await server.stop();
    console.log(
      `Dashboard: ${DOMAINS} domains, ${DOMAINS * PRODUCTS_EACH} products, 30 days of roll-ups, ${4 * DOMAINS * PRODUCTS_EACH} events`,
    );
    console.table(rows);
    console.log(`Dashboard: an opened breaker is read within ${tripMs} ms`);
    console.log(`Dashboard: the database's work during ${BEATS} refreshes of the overview`);
    console.table({
      "1 dashboard": await costOfDashboards(site, 1),
      "20 dashboards": await costOfDashboards(site, 20),
    });
  } finally {
    await site.close();
    await stopPostgres();
  }
}
