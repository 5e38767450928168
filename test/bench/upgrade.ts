import { addDays, dayOf } from "@crawldeck/model/day";
import { createInstallation } from "../support/installation";
import { range } from "../support/plain-shop";
import { addReleasedDay, migrateAsReleased } from "../support/released-schema";
import { startSharedPostgres } from "../support/shared-postgres";
import { DOMAINS, PRODUCTS_EACH, seedProducts } from "./dashboard/seed";
import { metered } from "./meter/metered";
import { peakResidentMb, privateMb } from "./meter/processes";

const REPLAYED_PAGES = 100_000;
const HISTORY = { days: 30, domains: 6 };

/** A detector's state of the usual size: 44 series in 25 kB. */
function oldState() {
  const days = range(0, 8).map((day) => ({ day, pages: 5000, filled: 4900, eligible: 4900, failed: 20 }));
  const series = (check, count) => [check, range(0, count).map(() => ({ check, field: "price", days }))];
  const counts = { lost: 13, constant: 3, currency: 1, scale: 1, "new-pages": 13, strategy: 13 };
  const all = Object.fromEntries(Object.entries(counts).map((entry) => series(...entry)));
  return JSON.stringify({ series: all, runs: {}, votes: {}, incidents: [], acceptances: [] });
}

/** A daily visit to each product of a few domains. A tenth of them have another price each day. */
async function seedHistory(sql) {
  const events = [
    { type: "fetched", status: 200, bytes: 600_000, latencyMs: 300 },
    { type: "archived", sha256: "0".repeat(64), isReused: false },
    { type: "parsed", where: "pool", encoding: "utf-8", links: 200, durationMs: 12 },
    { type: "extracted", isProduct: true, filled: ["name", "price"], extractorVersion: 1, rulesVersion: null },
  ];
  for (const daysAgo of range(2, 2 + HISTORY.days)) {
    const day = addDays(dayOf(Date.now()), -daysAgo);
    const at = `${day}T12:00:00.000Z`;
    await addReleasedDay({ sql }, day);
    await sql`
      insert into observations (domain_id, url_key, observed_at, url, product, sources, filled_mask, extractor_version)
      select domain_id, url_key, ${at}, url,
        case when url like '%0' then product || ${sql.json({ price: `${daysAgo}.95` })} else product end, sources, 0, 1
      from products where domain_id <= ${HISTORY.domains}`;
    await sql`
      insert into visits select domain_id, url_key, ${at}, ${sql.json(events.map((event) => ({ ...event, at })))}
      from products where domain_id <= ${HISTORY.domains}`;
  }
}

/** A month of 0.1.0, in the shapes that it stored. */
async function seedReleased(sql) {
  await sql`insert into domains (name) select 'shop-' || n || '.example' from generate_series(1, ${DOMAINS}::int) n`;
  await sql`alter table products disable trigger user`;
  await seedProducts(sql, { rating: { strategy: "json-ld", confidence: 0.8 } });
  await sql`
    insert into page_memories
    select domain_id, url_key, date_trunc('hour', observed_at), jsonb_build_object(
      'had', 1967 - domain_id % 4 * 2, 'strategies', '1111-1-1111--', 'lost', (product->>'price' is null)::int * 32, 'odd', 0,
      'values', jsonb_build_object('name', name, 'sku', product->'sku', 'price', product->'price', 'currency', 'EUR'),
      'segments', jsonb_build_array('brand:' || brand, 'category:Lamps', 'prefix:/p'), 'failingSinceMs', 0, 'acceptedAtMs', 1773480600000)
    from products`;
  await seedHistory(sql);
  const each = (count, length = 13) => sql`array_fill(${count}::int, array[${length}::int])`;
  await sql`
    insert into fill_hours
    select id, date_trunc('hour', now()) - n * interval '1 hour', ${each(600)}, ${each(585)},
      array(select case when place % 7 in (2, 6) then 200 + (n + id + place) % 90 else 0 end from generate_series(1, 91) place),
      ${each(200_000)}, ${each(195_000)}
    from generate_series(1, 30 * 24) n, domains`;
  await sql`insert into drift_progress (domain_id, state) select id, ${oldState()} from domains`;
  await sql`
    insert into drift_checkpoints
    select domain_id, now() - n * interval '1 day', state from drift_progress, generate_series(1, 30) n`;
  await sql`
    insert into replays (domain_id, author, state, scope, is_draft, total, fields)
    values (1, 'bench', 'done', '{}', false, ${REPLAYED_PAGES}, '{}')`;
  await sql`
    insert into replay_pages
    select 1, observed_at, url_key, url, name, 1, 0, 0, 32, 1967, '{"price": null}', jsonb_build_object('price', product->'price')
    from products limit ${REPLAYED_PAGES}`;
  await sql`vacuum analyze`;
  await sql`checkpoint`;
}

export async function run() {
  const stopPostgres = await startSharedPostgres();
  const site = await createInstallation(undefined, { template: "template0" });
  const { sql } = site;
  const sizeMb = async () => Math.round((await sql`select pg_database_size(current_database()) as n`)[0].n / 2 ** 20);
  try {
    await migrateAsReleased(site);
    await seedReleased(sql);
    const before = await sizeMb();
    const backend = { privateMb: 0, residentMb: 0 };
    const timer = setInterval(async () => {
      for (const { pid } of await sql`select pid from pg_locks where locktype = 'advisory'`) {
        backend.privateMb = Math.max(backend.privateMb, privateMb(pid));
        backend.residentMb = Math.max(backend.residentMb, peakResidentMb(pid));
      }
    }, 100);
    const used = await metered((env) => site.spawn(["migrate"], env).done).finally(() => clearInterval(timer));
    if (used.result.status !== 0) throw new Error(used.result.stderr);
    const visits = HISTORY.days * HISTORY.domains * PRODUCTS_EACH;
    console.log(`Upgrade from 0.1.0: ${DOMAINS * PRODUCTS_EACH} products in ${DOMAINS} domains, ${visits} visits`);
    console.table({
      Seconds: Math.round(used.seconds),
      "The command's peak MB": Math.round(used.peakMb),
      "The backend's own peak MB": Math.round(backend.privateMb),
      "The same with shared buffers": Math.round(backend.residentMb),
      "Database MB before": before,
      "Database MB after": await sizeMb(),
    });
  } finally {
    await site.close();
    await stopPostgres();
  }
}
