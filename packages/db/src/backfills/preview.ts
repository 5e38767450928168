import { type Extracted, type Price, withReport } from "@crawldeck/core/catalogue/current-product";
import { surpriseOf } from "@crawldeck/core/screen/surprise";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Product } from "@crawldeck/model/product";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { isAfter } from "../replays/conditions";
import type { Replay } from "../replays/find";

const BATCH = 1000;

/** Whether revising this page is the operator's word for its offer. Reading a further field beside a price is not. */
export const CHANGES_OFFER = sql`((page.lost || page.changed) && '{price,currency,availability}' or 'price' = any(page.gained)
  or (page.before is null) <> (page.after->'product' = 'null'))`;

/**
 * Of the replay's pages in `pages`, those whose capture is still kept and whose observation is still what
 * the replay compared with. So a stale replay cannot overwrite a later repair.
 */
export function writablePages(domainId: number, pages: SQL): SQL {
  const isPage = sql`domain_id = ${domainId} and url_key = page.url_key`;
  return sql`
    select page.*, seen.revision from ${pages} as page
    left join lateral (
      select revision, product from observations
      where ${isPage} and observed_at = page.observed_at and not is_superseded limit 1) as seen on true
    where seen.product is not distinct from page.before
      and (select true from captures where ${isPage} and fetched_at = page.observed_at)`;
}

export interface BackfillPreview {
  /** Observations that would get a new revision. */
  observations: number;
  /** Of those, how many are their product's newest, and how many lose or change a value. */
  currentProducts: number;
  losing: number;
  changing: number;
  /** And how many screening would not have believed from a visit. The backfill accepts them. */
  surprises: number;
  skipped: number;
}

export async function previewBackfill(db: Db, replay: Replay): Promise<BackfillPreview> {
  const pages = sql`(select * from replay_pages where replay_id = ${replay.id} and after is not null)`;
  const [row] = await db.execute<Omit<BackfillPreview, "surprises" | "skipped">>(sql`
    select count(*)::int as observations,
           count(*) filter (where products.observed_at = page.observed_at)::int as "currentProducts",
           count(*) filter (where lost <> '{}')::int as losing,
           count(*) filter (where changed <> '{}')::int as changing
    from (${writablePages(replay.domainId, pages)}) as page
    left join products on products.domain_id = ${replay.domainId} and products.url_key = page.url_key`);
  const counts = row ?? { observations: 0, currentProducts: 0, losing: 0, changing: 0 };
  return { ...counts, surprises: await countSurprises(db, replay), skipped: replay.differing - counts.observations };
}

type Revision = {
  key: UrlKey;
  url: CanonicalUrl;
  atMs: number;
  before: Product | null;
  after: Extracted;
  believed: Price | null;
};

/** Each revision is compared with the price that was believed at its time, and not with the one that it mends. */
async function countSurprises(db: Db, { id, domainId }: Replay): Promise<number> {
  let [count, last]: [number, Revision | undefined] = [0, undefined];
  do {
    const isNext = isAfter(sql`observed_at`, sql`url_key`, last ? { at: new Date(last.atMs), key: last.key } : null);
    const pages = sql`(select * from replay_pages page
      where replay_id = ${id} and after is not null and ${CHANGES_OFFER} and ${isNext})`;
    const revisions: Revision[] = await db.execute<Revision>(sql`
      select url_key as key, url, ${epochMs("observed_at")} as "atMs", before, after, (
        select json_build_object('price', price, 'regularPrice', regular_price, 'currency', currency) from price_runs
        where domain_id = ${domainId} and url_key = page.url_key and from_at <= page.observed_at and price is not null
        order by from_at desc limit 1) as believed
      from (${writablePages(domainId, pages)}) as page order by observed_at, url_key limit ${BATCH}`);
    count += revisions.filter(isSurprising).length;
    last = revisions[BATCH - 1];
  } while (last);
  return count;
}

function isSurprising({ before, after, believed, ...page }: Revision): boolean {
  const known = before ?? (believed && after.product);
  const product = known && { ...known, price: null, ...believed };
  const row = withReport(null, { ...page, kind: "page", observed: { ...after, product } });
  return row !== null && surpriseOf(row, { ...page, kind: "page", observed: after })?.isOrdinary === false;
}
