import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { countCatalogue } from "@crawldeck/db/products/catalogue";
import { REDESIGN_RULES } from "@crawldeck/demo-shops/markup/redesign";
import { addDays, DAY_MS, startOfDay } from "@crawldeck/model/day";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { createTestPool, localServices } from "../../support/local-services";
import { shopHistory } from "../../support/shop-history";
import { PRODUCTS_EACH } from "./seed";

const EARLIER_DAYS = 28;
const COPIES = { alerts: 2000, openAlerts: 50, replays: 200 };

const shop = shopHistory("partial-redesign", { products: PRODUCTS_EACH, productsInHistory: PRODUCTS_EACH });
const [healthyDay, day] = shop.days.slice(-2);

/** The healthy day's rows again on each earlier day, so that every partition of a month holds the shop. */
async function repeatHealthyDay({ sql, db }) {
  const from = startOfDay(healthyDay);
  await ensurePartitions(
    db,
    Array.from({ length: EARLIER_DAYS }, (_, n) => new Date(from.getTime() - (n + 1) * DAY_MS)),
  );
  for (const [table, time] of Object.entries({
    captures: "fetched_at",
    observation_log: "observed_at",
    visits: "at",
  })) {
    await sql`
      insert into ${sql(table)}
      select copy.* from generate_series(1, ${EARLIER_DAYS}::int) n, ${sql(table)} original,
        jsonb_populate_record(original, jsonb_build_object(${time}::text, original.${sql(time)} - n * interval '1 day')) copy
      where original.${sql(time)} >= ${from} and original.${sql(time)} < ${startOfDay(addDays(healthyDay, 1))}`;
  }
}

/** A month of other shops' alerts and replays, and their prices. */
async function fillLists({ sql }, domainId) {
  await sql`
    insert into alerts (domain_id, kind, field, severity, summary, findings, announced_extent, onset_at, fired_at, resolved_at)
    select 1 + n % 200, kind, field, severity, summary, findings, announced_extent, at, at, case when n > ${COPIES.openAlerts} then at end
    from alerts, generate_series(1, ${COPIES.alerts}::int) n, lateral (select now() - n * interval '20 min' as at) made`;
  await sql`
    insert into replays (domain_id, author, state, scope, is_draft, total, pages, fields)
    select n, author, state, scope, is_draft, total, pages, fields from replays, generate_series(1, ${COPIES.replays}::int) n`;
  await sql`
    insert into price_runs (domain_id, url_key, from_at, to_at, price, currency, availability, brand)
    select domain_id, url_key, now() - interval '30 days', observed_at, product->>'price', 'EUR', 'in_stock', brand
    from products where domain_id <> ${domainId} order by 1, 2`;
}

/**
 * One more shop, which lost 30% of its prices yesterday. Two of its days go through the real import, detector and
 * replay, since the screens of an incident read archived pages.
 */
export async function seedIncident(site) {
  const pool = createTestPool(2);
  const local = await localServices(site, pool);
  const { id } = await ensureDomain(site.db, shop.domain);
  try {
    for (const each of [healthyDay, day]) await local.take(shop.visitsOn(each));
    await judgeDomain(local.services, id);
    await local.replay(shop.domain, { from: day, to: day }, REDESIGN_RULES);
  } finally {
    await Promise.all([pool.close(), local.services.archive.close()]);
  }
  await Promise.all([repeatHealthyDay(site), fillLists(site, id), countCatalogue(site.db, id)]);
  await site.sql`vacuum analyze`;
}

/** What an operator would click on. */
export async function findIncident(api) {
  const { domain } = shop;
  const { alerts } = await api.alerts.list.query({ domain });
  const { rows: pages } = await api.replays.pages.query({ id: "1", change: "gained", limit: 50 });
  const brands = (await api.products.brands.query({ domain })).map(({ brand }) => brand);
  return { domain, day, alertId: alerts[0].id, replayId: "1", pages, brands };
}
