import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { isAmongKeys } from "../bulk";
import { noteRevisions, type RevisedCapture } from "../changes/note-revisions";
import type { Db } from "../connect";
import { cursorOf, isAfter, soughtIn } from "../replays/conditions";
import type { Backfill } from "../replays/find";
import { isUnfinishedBackfill, newLease } from "../replays/lease";
import { backfills } from "../schema/replays";
import { writablePages } from "./preview";
import { refreshProducts } from "./refresh-products";

const BATCH = 200;

/** Writes or undoes the next batch of a backfill in one transaction, and says whether more is left. */
export function advanceBackfill(db: Db, id: number): Promise<"more" | "finished"> {
  return db.transaction(async (tx) => {
    const isThis = eq(backfills.id, id);
    const [backfill] = await tx.select().from(backfills).where(and(isThis, isUnfinishedBackfill)).for("no key update");
    if (!backfill) return "finished";
    const { domainId, state } = backfill;
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck backfill'), ${domainId})`);

    const pages = sql`(
      select * from replay_pages where replay_id = ${backfill.replayId} and after is not null
        and ${isAfter(sql`observed_at`, sql`url_key`, cursorOf(backfill))}
      order by observed_at, url_key limit ${BATCH})`;
    const batch = await tx.execute<{ key: UrlKey; at: string }>(
      sql`select url_key as key, to_json(observed_at) as at from ${pages} as page order by observed_at, url_key`,
    );
    const [first, last] = [batch.at(0), batch.at(-1)];
    if (!first || !last) {
      await judgeNewFields(tx, backfill);
      const ending = { finishedAt: sql`now()`, leasedUntil: null, error: null };
      await tx
        .update(backfills)
        .set({ ...ending, state: state === "writing" ? "written" : "undone" })
        .where(isThis);
      return "finished";
    }

    // In the order in which a crawl's commit takes them, so that the two cannot deadlock.
    const isInBatch = isAmongKeys(
      sql`url_key`,
      batch.map(({ key }) => key),
    );
    await tx.execute(
      sql`select from products where domain_id = ${domainId} and ${isInBatch} order by url_key for update`,
    );
    const isRevised = sql`seen.domain_id = ${domainId} and seen.observed_at between ${first.at} and ${last.at}
      and (seen.url_key, seen.observed_at) = (page.url_key, page.observed_at)`;
    const revised = await (state === "writing" ? write : undo)(tx, backfill, pages, isRevised);
    await noteRevisions(tx, domainId, state === "writing" ? "corrected" : "reverted", revised);
    await refreshProducts(
      tx,
      domainId,
      revised.map(({ key }) => key),
    );

    const counts = {
      written: backfill.written + revised.length,
      skipped: backfill.skipped + batch.length - revised.length,
    };
    const progress = { cursorAt: new Date(last.at), cursorKey: last.key, leasedUntil: newLease, error: null };
    await tx
      .update(backfills)
      .set(state === "writing" ? { ...progress, ...counts } : progress)
      .where(isThis);
    return "more";
  });
}

/** A field that these pages were first read for gets its fill rates and its baseline from them, so they are judged again. */
async function judgeNewFields(tx: Db, { domainId, replayId }: Backfill): Promise<void> {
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
  return tx.execute<RevisedCapture>(sql`
    with page as (${writablePages(domainId, pages)}),
    superseded as (update observations as seen set is_superseded = true from page where ${isRevised} and not is_superseded)
    insert into observations (domain_id, url_key, observed_at, revision, backfill_id, url,
                              product, sources, rejected, extractor_version, rules_version)
    select ${domainId}, url_key, observed_at, coalesce(revision, 0) + 1, ${id}, url,
           nullif(after->'product', 'null'), after->'sources', nullif(after->'rejected', '[]'),
           (after->>'extractorVersion')::int, (after->>'rulesVersion')::int
    from page
    returning url_key as key, url, to_json(observed_at) as at`);
}

/** Removes this backfill's revisions. The newest one that remains, be it older or later, then stands. */
async function undo(tx: Db, { id, domainId }: Backfill, pages: SQL, isRevised: SQL): Promise<RevisedCapture[]> {
  const rows = await tx.execute<RevisedCapture>(sql`
    with removed as (
      delete from observations as seen using ${pages} as page where ${isRevised} and backfill_id = ${id}
      returning seen.url_key, seen.url, seen.observed_at, seen.product),
    forgotten as (
      update products set name = nullif(name, removed.product->>'name'), brand = nullif(brand, removed.product->>'brand')
      from removed where domain_id = ${domainId} and products.url_key = removed.url_key)
    select url_key as key, url, to_json(observed_at) as at from removed`);
  await tx.execute(sql`
    update observations as seen set is_superseded = false from ${pages} as page
    where ${isRevised} and is_superseded and revision = (
      select max(revision) from observations
      where domain_id = ${domainId} and url_key = page.url_key and observed_at = page.observed_at)`);
  return rows;
}
