import { addDays } from "@crawldeck/model/day";
import type { Field } from "@crawldeck/model/fields";
import type { Product } from "@crawldeck/model/product";
import { type SQL, sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import {
  type CaptureId,
  type CaptureJson,
  captureJson,
  type StoredCapture,
  toStoredCapture,
} from "../captures/stored-capture";
import type { Db } from "../connect";
import { fieldOf, hasField, isWithinDays } from "../replays/conditions";
import { findKeptSpan } from "../retention/kept-span";

export interface SamplePage extends StoredCapture {
  product: Product | null;
  /** The product as it was last seen with the field, before this capture. */
  known: Product | null;
}

export interface Sample {
  /** Pages that had the field earlier and lack it now. */
  failing: (SamplePage & { known: Product })[];
  /** Pages that have the field, and a few that show no product, which a rule must not turn into one. */
  healthy: SamplePage[];
  /** Product pages that never had the field, where no others show what a rule would read. */
  lacking: SamplePage[];
  /** The day on which the first of the failing pages lost the field. */
  since: string | null;
}

const FAILING = 40;
const HEALTHY = 30;
const OTHERS = 10;

/** Archived pages to try rules on, from one day or else the newest two. URL hashes make the choice even and stable. */
export async function samplePages(db: Db, domainId: number, field: Field, day?: string): Promise<Sample> {
  const to = day ?? (await findKeptSpan(db, domainId))?.to;
  if (!to) return { failing: [], healthy: [], lacking: [], since: null };
  const from = day ?? addDays(to, -1);
  const isPage = sql`domain_id = ${domainId} and url_key = seen.url_key`;
  const isProduct = sql`exists (select from products where ${isPage})`;
  const isFilled = hasField(sql`sources`, field);
  const lastKnown = sql`(select product from observations where ${isPage} and observed_at < seen.observed_at
    and not is_superseded and ${isFilled} order by observed_at desc limit 1)`;
  const isSoldOut = sql`${field === "price"} and coalesce(product->>'availability' in ('out_of_stock', 'discontinued'), false)`;

  async function pick(days: [string, string], condition: SQL, limit: number) {
    const rows = await db.execute<{ capture: CaptureJson; product: Product | null; known: Product | null }>(sql`
      select ${captureJson} as capture, product, ${lastKnown} as known from (
        select distinct on (url_key) url_key, observed_at, product from observations as seen
        where domain_id = ${domainId} and ${isWithinDays(sql`observed_at`, ...days)} and not is_superseded and ${condition}
        order by url_key, observed_at desc limit ${limit}) as seen,
      lateral (select * from captures where ${isPage} and fetched_at = seen.observed_at limit 1) as captures
      order by seen.url_key`);
    return rows.map(({ capture, ...seen }) => ({ ...toStoredCapture(capture), ...seen }));
  }

  const wasSought = sql`(product is null or ${fieldOf(sql`product`, field)} is not null)`;
  const isFailing = sql`${wasSought} and not ${isFilled} and not (${isSoldOut}) and ${isProduct} and ${lastKnown} is not null`;
  const [failing, filled, others] = await Promise.all([
    pick([from, to], isFailing, FAILING),
    pick([from, to], isFilled, HEALTHY),
    pick([from, to], sql`not ${isProduct}`, OTHERS),
  ]);
  // When the whole shop has changed, its earlier pages are the ones that a backfill must not harm.
  const earlier =
    filled.length < HEALTHY
      ? await pick([addDays(from, -7), addDays(from, -1)], isFilled, HEALTHY - filled.length)
      : [];
  const room = HEALTHY - failing.length - filled.length - earlier.length;
  const isLacking = sql`product is not null and not ${isFilled} and ${lastKnown} is null`;
  return {
    lacking: room > 0 ? await pick([from, to], isLacking, room) : [],
    failing: failing.flatMap(({ known, ...page }) => (known ? [{ ...page, known }] : [])),
    healthy: [...filled, ...earlier, ...others],
    since: await firstFailingDay(db, domainId, field, failing),
  };
}

async function firstFailingDay(db: Db, domainId: number, field: Field, pages: readonly CaptureId[]) {
  const ids = pages.map(({ key, at }) => ({ key, at }));
  const ofPage = sql`observations where domain_id = ${domainId} and url_key = page.key and not is_superseded`;
  const [row] = await db.execute<{ day: string | null }>(sql`
    select min(failed.at)::date::text as day from ${rowSet("page", ids, { key: "uuid", at: "timestamptz" })},
    lateral (select min(observed_at) as at from ${ofPage} and observed_at > (
      select max(observed_at) from ${ofPage} and observed_at < page.at and ${hasField(sql`sources`, field)})) as failed`);
  return row?.day ?? null;
}
