import { addDays, startOfDay } from "@crawldeck/model/day";
import { definitionOf, type Field } from "@crawldeck/model/fields";
import type { Strategy } from "@crawldeck/model/product";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { fieldOf } from "../replays/conditions";

/** `from` and `to` are UTC days, both included. */
export interface FillQuery {
  field: Field;
  from: string;
  to: string;
  step: "day" | "hour";
  brand?: string | undefined;
}

type Row = {
  atMs: number;
  pages: number;
  filled: number;
  /** To be added up. */
  wins: Record<Strategy, number>[];
  baseline: [pages: number, filled: number] | null;
};

const bucket = (time: SQL, { step }: FillQuery) => epochMs(sql`date_trunc(${step}, ${time})`);
const within = (time: SQL, { from, to }: FillQuery) =>
  sql`${time} >= ${startOfDay(from).toISOString()} and ${time} < ${startOfDay(addDays(to, 1)).toISOString()}`;
const hasField = (alias: string, field: Field) => sql`(${sql.raw(alias)}.sources ? ${field})`;
const wasSought = (alias: string, field: Field) =>
  sql`(${sql.raw(alias)}.product is null or ${fieldOf(sql.raw(`${alias}.product`), field)} is not null)`;
/** The last known brand, since a break may take the brand too. */
const ofBrand = (domainId: number, brand: string) =>
  sql`seen.url_key = any(array(select url_key from products where domain_id = ${domainId} and lower(brand) = lower(${brand})))`;

function shopRows(db: Db, domainId: number, query: FillQuery) {
  return db.execute<Row>(sql`
    select ${bucket(sql`hour`, query)} as "atMs", sum(pages[place])::int as pages, sum(filled[place])::int as filled,
           json_agg(wins->${query.field}) as wins,
           (array_agg(json_build_array(baseline_pages[place], baseline_filled[place]) order by hour desc))[1] as baseline
    from fill_hours, array_position(fields, ${query.field}) as place
    where domain_id = ${domainId} and ${within(sql`hour`, query)} and place is not null
    group by 1 order by 1`);
}

function brandRows(db: Db, domainId: number, brand: string, query: FillQuery) {
  const filled = hasField("seen", query.field);
  const isOnSale = sql`coalesce(product->>'availability', '') not in ('out_of_stock', 'discontinued')`;
  const isExcused = definitionOf(query.field).needsStock ? sql`not ${isOnSale}` : sql`false`;
  const isCounted = sql`${filled} or (${wasSought("seen", query.field)} and not (${isExcused}))`;
  // OFFSET makes the grouping sort four small columns, and not the products.
  return db.execute<Row>(sql`
    select ${bucket(sql`at`, query)} as "atMs", sum(pages)::int as pages, sum(filled)::int as filled,
           coalesce(json_agg(json_build_object(strategy, filled)) filter (where strategy is not null), '[]') as wins, null as baseline
    from (
      select at, strategy, count(*) filter (where is_counted) as pages, count(*) filter (where is_filled) as filled from (
        select date_trunc(${query.step}, observed_at) as at, sources->${query.field}->>'strategy' as strategy,
               ${isCounted} as is_counted, ${filled} as is_filled
        from observations seen
        where domain_id = ${domainId} and revision = 0 and ${within(sql`observed_at`, query)} and ${ofBrand(domainId, brand)}
        offset 0) narrow
      group by 1, 2) counted
    group by 1 order by 1`);
}

export function readFillSteps(db: Db, domainId: number, query: FillQuery) {
  return query.brand === undefined ? shopRows(db, domainId, query) : brandRows(db, domainId, query.brand, query);
}

/** By the time of each step. */
export async function readGainsByBackfill(db: Db, domainId: number, query: FillQuery): Promise<Map<number, number>> {
  const rows = await db.execute<{ atMs: number; gained: number }>(sql`
    select ${bucket(sql`mended.observed_at`, query)} as "atMs",
           sum(${hasField("mended", query.field)}::int - ${hasField("seen", query.field)}::int)::int as gained
    from observations mended join observations seen using (domain_id, url_key, observed_at)
    where domain_id = ${domainId} and mended.revision > 0 and not mended.is_superseded and seen.revision = 0
      and ${wasSought("seen", query.field)}
      and ${within(sql`mended.observed_at`, query)} and ${query.brand === undefined ? sql`true` : ofBrand(domainId, query.brand)}
    group by 1`);
  return new Map(rows.map(({ atMs, gained }) => [atMs, gained]));
}
