import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { keepContents, logObservations } from "../history/contents";
import { lockCatalogue } from "../products/save";
import { cursorOf, isAfter, soughtIn } from "../replays/conditions";
import type { Backfill } from "../replays/find";
import { isUnfinishedBackfill, newLease } from "../replays/lease";
import { backfills } from "../schema/replays";
import { CHANGES_OFFER, writablePages } from "./preview";

const BATCH = 200;

const WHAT_CHANGES = sql`to_json(page.lost || page.changed || page.gained) as changed, ${CHANGES_OFFER} as "changesOffer"`;

/** `undone` holds what a revision said before it was taken back. */
export type RevisedCapture = {
  key: UrlKey;
  url: CanonicalUrl;
  atMs: number;
  changed: string[];
  changesOffer: boolean;
  undone?: Record<"name" | "brand", string | null>;
};

/** Null when it is finished. A domain's backfills take turns. */
export async function lockBackfill(tx: Db, id: number): Promise<Backfill | null> {
  const [backfill] = await tx
    .select()
    .from(backfills)
    .where(and(eq(backfills.id, id), isUnfinishedBackfill))
    .for("no key update");
  if (backfill)
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck backfill'), ${backfill.domainId})`);
  return backfill ?? null;
}

/** Writes or removes the revisions of the next pages, and moves the cursor. Null when no page is left. */
export async function reviseNextPages(tx: Db, backfill: Backfill): Promise<RevisedCapture[] | null> {
  const { id, domainId, state } = backfill;
  const pages = sql`(
    select * from replay_pages where replay_id = ${backfill.replayId} and after is not null
      and ${isAfter(sql`observed_at`, sql`url_key`, cursorOf(backfill))}
    order by observed_at, url_key limit ${BATCH})`;
  const batch = await tx.execute<{ key: UrlKey; at: string }>(
    sql`select url_key as key, to_json(observed_at) as at from ${pages} as page order by observed_at, url_key`,
  );
  const [first, last] = [batch.at(0), batch.at(-1)];
  if (!first || !last) return null;

  const isRevised = sql`seen.domain_id = ${domainId} and seen.observed_at between ${first.at} and ${last.at}
    and (seen.url_key, seen.observed_at) = (page.url_key, page.observed_at)`;
  await lockCatalogue(tx, domainId);
  const revised = await (state === "writing" ? write : undo)(tx, backfill, pages, isRevised);
  const counts = {
    written: backfill.written + revised.length,
    skipped: backfill.skipped + batch.length - revised.length,
  };
  const progress = { cursorAt: new Date(last.at), cursorKey: last.key, leasedUntil: newLease, error: null };
  await tx
    .update(backfills)
    .set(state === "writing" ? { ...progress, ...counts } : progress)
    .where(eq(backfills.id, id));
  return revised.toSorted((one, other) => one.atMs - other.atMs);
}

export async function finishBackfill(tx: Db, { id, state }: Backfill): Promise<void> {
  const ending = { finishedAt: sql`now()`, leasedUntil: null, error: null };
  await tx
    .update(backfills)
    .set({ ...ending, state: state === "writing" ? "written" : "undone" })
    .where(eq(backfills.id, id));
}

/** A field that these pages were first read for gets its fill rates and its baseline from them, so they are judged again. */
export async function judgeNewFields(tx: Db, { domainId, replayId }: Backfill): Promise<void> {
  await tx.execute(sql`
    insert into unjudged_spans (domain_id, from_at, to_at)
    select ${domainId}, observed_at, observed_at from replay_pages page
    where replay_id = ${replayId} and jsonb_typeof(after->'product') = 'object' and (
      select not ${soughtIn(sql`product`)} @> ${soughtIn(sql`(after->'product')`)} from observations
      where (domain_id, url_key, observed_at, revision) = (${domainId}, page.url_key, page.observed_at, 0)
        and product is not null)
    order by observed_at limit 1`);
}

async function write(tx: Db, { id, domainId }: Backfill, pages: SQL, isRevised: SQL): Promise<RevisedCapture[]> {
  const revisions = sql`
    select url_key, observed_at, coalesce(revision, 0) + 1 as revision, ${id}::int as backfill_id, url,
           nullif(after->'product', 'null') as product, after->'sources' as sources, nullif(after->'rejected', '[]') as rejected,
           (after->>'extractorVersion')::int as extractor_version, (after->>'rulesVersion')::int as rules_version
    from page`;
  await keepContents(tx, domainId);
  return tx.execute<RevisedCapture>(sql`
    with page as (${writablePages(domainId, pages)}),
    superseded as (update observation_log as seen set is_superseded = true from page where ${isRevised} and not is_superseded),
    ${logObservations(domainId, revisions)}
    select url_key as key, url, ${epochMs("observed_at")} as "atMs", ${WHAT_CHANGES} from page`);
}

/** Removes this backfill's revisions. The newest one that remains, be it older or later, then stands. */
async function undo(tx: Db, { id, domainId }: Backfill, pages: SQL, isRevised: SQL): Promise<RevisedCapture[]> {
  const rows = await tx.execute<RevisedCapture>(sql`
    delete from observation_log as seen using ${pages} as page where ${isRevised} and backfill_id = ${id}
    returning seen.url_key as key, page.url, ${epochMs("seen.observed_at")} as "atMs", ${WHAT_CHANGES},
              (select json_build_object('name', product->'name', 'brand', product->'brand')
               from observation_contents where digest = seen.digest) as undone`);
  await tx.execute(sql`
    update observation_log as seen set is_superseded = false, written_at = default from ${pages} as page
    where ${isRevised} and is_superseded and revision = (
      select max(revision) from observations
      where domain_id = ${domainId} and url_key = page.url_key and observed_at = page.observed_at)`);
  return rows;
}
