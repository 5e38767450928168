import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { Replay } from "../replays/find";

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
  skipped: number;
}

export async function previewBackfill(db: Db, replay: Replay): Promise<BackfillPreview> {
  const pages = sql`(select * from replay_pages where replay_id = ${replay.id} and after is not null)`;
  const [row] = await db.execute<Omit<BackfillPreview, "skipped">>(sql`
    select count(*)::int as observations,
           count(*) filter (where products.observed_at = page.observed_at)::int as "currentProducts",
           count(*) filter (where lost <> '{}')::int as losing,
           count(*) filter (where changed <> '{}')::int as changing
    from (${writablePages(replay.domainId, pages)}) as page
    left join products on products.domain_id = ${replay.domainId} and products.url_key = page.url_key`);
  const counts = row ?? { observations: 0, currentProducts: 0, losing: 0, changing: 0 };
  return { ...counts, skipped: replay.differing - counts.observations };
}
