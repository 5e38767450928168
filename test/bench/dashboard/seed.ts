import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sumTagSteps } from "@crawldeck/db/activity/tag-totals";
import { sumEndedSteps } from "@crawldeck/db/activity/totals";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { countCatalogue } from "@crawldeck/db/products/catalogue";
import { addDays, dayOf } from "@crawldeck/model/day";
import { BUILT_IN_KEYS } from "@crawldeck/model/fields";

export const DOMAINS = 200;
export const PRODUCTS_EACH = Math.ceil(Number(process.env.CRAWLDECK_BENCH_PRODUCTS ?? 1_000_000) / DOMAINS);
const QUEUED_EACH = 1000;

const NOUNS =
  "lamp chair kettle drill jacket monitor tent blender sofa router чайник лампа кресло дрель куртка сковорода".split(
    " ",
  );
const TRAITS = "oak brass compact wireless folding classic steel linen graphite outdoor чугунный складной белый".split(
  " ",
);

export async function seedProducts(sql, moreSources = {}) {
  const indexes =
    await sql`select indexname, indexdef from pg_indexes where tablename = 'products' and indexdef not like '%UNIQUE%'`;
  // Built afterwards, which only makes the loading faster.
  for (const { indexname } of indexes) await sql`drop index ${sql(indexname)}`;
  await sql`
    insert into products (domain_id, url_key, url, observed_at, name, brand, product, sources, extractor_version)
    select id, encode(substr(sha256(url::bytea), 1, 16), 'hex')::uuid, url, now() - random() * interval '28 hours', title, brand,
      jsonb_build_object('name', title, 'brand', brand, 'sku', 'S' || id || '-' || n, 'gtin', (4000000000000 + id * 1000003::bigint + n)::text,
        'price', case when n % 40 > 0 then (n % 900 + 9) || '.95' end, 'currency', 'EUR', 'availability', 'in_stock',
        'image', url || '.jpg', 'description', repeat(md5(url), 6), 'variants', '[]'::jsonb),
      '{"price": {"strategy": "json-ld", "confidence": 0.9}, "name": {"strategy": "json-ld", "confidence": 0.9}}' || ${sql.json(moreSources)}::jsonb, 1
    from generate_series(1, ${PRODUCTS_EACH}::int) n, domains, lateral (select
      'https://' || name || '/p/' || n as url,
      initcap((${TRAITS}::text[])[1 + n % ${TRAITS.length}]) || ' ' || (${NOUNS}::text[])[1 + (n + id) % ${NOUNS.length}] || ' ' || left(md5(id || '/' || n), 5) as title,
      'Brand ' || left(md5((id % 50 * 100 + n % 60)::text), 6) as brand) made
    order by n, id`;
  for (const { indexdef } of indexes) await sql.unsafe(indexdef);
  await sql`
    insert into frontier (domain_id, key, url, kind, follows_links, depth, due_at)
    select domain_id, url_key, url, 'page', true, 1, now() - random() * interval '10 min' from products limit ${DOMAINS * QUEUED_EACH}`;
  await sql`
    insert into urls (domain_id, key, url, kind, follows_links, depth, pass, state, cause, visited_at, next_due_at)
    select domain_id, url_key, url, 'page', true, 1, 1, case when product->>'price' is null then 'dead' else 'fetched' end,
      'timeout', observed_at, observed_at + interval '1 day' from products`;
}

async function seedRollUps(sql) {
  const steps = sql`(
    select step, to_timestamp((floor(extract(epoch from now()) / step) - n) * step) as at
    from (values (600, 30 * 144), (10, 3 * 360)) kept(step, count), generate_series(0, count) n) steps`;
  await sql`
    insert into crawl_counts select id, step, at, jsonb_build_object('ok', n, 'fetched', n, 'products', n, 'added', n, 'finished', n,
      'bytes', n * 40000, 'prices', n, 'latencyMs', n * 300, 'avoided', n * 4, 'notModified', n / 3, 'serverErrors', n / 50)
    from ${steps}, domains, lateral (select step / 6 + id % 3 as n) made order by at, id`;
  await sql`
    insert into queue_samples select id, step, at, (random() * 2000)::int, 5000
    from ${steps}, generate_series(0, ${DOMAINS}::int) id order by at, id`;
  const each = (count) => sql`array_fill(${count}::int, array[${BUILT_IN_KEYS.length}::int])`;
  const wins = Object.fromEntries(BUILT_IN_KEYS.map((field) => [field, { "json-ld": 500, meta: 45, dom: 40 }]));
  await sql`
    insert into fill_hours (domain_id, hour, fields, pages, filled, wins, baseline_pages, baseline_filled)
    select id, date_trunc('hour', now()) - n * interval '1 hour', ${BUILT_IN_KEYS}::text[], ${each(600)}, ${each(585)},
      ${sql.json(wins)}, ${each(200_000)}, ${each(195_000)}
    from generate_series(0, 30 * 24) n, domains`;
  await sql`
    insert into breaker_transitions (domain_id, at, "from", "to", reason)
    select id, now() - n * interval '3 hours', 'closed', 'open', '5 failures in a row' from domains, generate_series(1, 240) n`;
}

/** A file for each domain and day, since the disk's figures list them. No screen opens these. */
export async function seedArchiveFolders({ dataDir }) {
  for (let n = 0; n < DOMAINS * 30; n++) {
    const folder = join(
      dataDir,
      "archive",
      `shop-${1 + (n % DOMAINS)}.example`,
      addDays(dayOf(Date.now()), -Math.floor(n / DOMAINS)),
    );
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "pages"), "-");
  }
}

/** An installation of 200 shops after a month, written straight into its tables. */
export async function seed({ sql, db }) {
  await sql`
    insert into domains (name, settings, queue_depth, queue_allowance, known_urls)
    select 'shop-' || n || '.example', 
      jsonb_build_object('recrawl', true, 'tags', case when n % 2 = 0 then array['half'] when n < 10 then array['few'] else '{}' end),
      ${QUEUED_EACH}, 5000, ${PRODUCTS_EACH} from generate_series(1, ${DOMAINS}::int) n`;
  await Promise.all([seedProducts(sql), seedRollUps(sql)]);
  await sql`vacuum analyze`;
  await sumEndedSteps(db);
  while ((await sumTagSteps(db)) > 100);
  for (let id = 1; id <= DOMAINS; id++) await countCatalogue(db, id);
  await sql`analyze crawl_totals, tag_totals, catalogues, catalogue_brands`;
}

/** One visit of four events for each product. */
export async function seedEvents({ sql, db }) {
  const at = new Date();
  const events = Array(4).fill(["fetched", 0, 200, 90_000, 300]);
  await ensurePartitions(db, [at]);
  await sql`insert into visits select domain_id, url_key, ${at}, ${sql.json(events)} from products`;
  await sql`analyze visits`;
}
