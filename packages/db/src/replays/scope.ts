import type { Product } from "@crawldeck/model/product";
import type { ReplayScope } from "@crawldeck/model/replay";
import { type SQL, sql } from "drizzle-orm";
import { type CaptureJson, captureJson, type StoredCapture, toStoredCapture } from "../captures/stored-capture";
import type { Db } from "../connect";
import { cursorOf, hasBrand, hasField, holdsUrlPattern, isAfter, isWithinDays } from "./conditions";
import type { Replay } from "./find";

function observedWithin({ from, to }: ReplayScope): SQL {
  return sql`observations as seen
    where (seen.domain_id, seen.url_key, seen.observed_at) = (captures.domain_id, captures.url_key, captures.fetched_at)
      and ${isWithinDays(sql`seen.observed_at`, from, to)} and not seen.is_superseded`;
}

function capturesIn(domainId: number, scope: ReplayScope): SQL {
  const { from, to, brand, urlPattern, missing } = scope;
  const product = sql`products where (products.domain_id, products.url_key) = (captures.domain_id, captures.url_key)`;
  const conditions = [
    sql`captures.domain_id = ${domainId} and captures.kind = 'page'`,
    isWithinDays(sql`captures.fetched_at`, from, to),
    urlPattern && holdsUrlPattern(sql`captures.url`, urlPattern),
    brand && sql`exists (select from ${product} and ${hasBrand(brand)})`,
    missing &&
      sql`exists (select from ${product})
          and not exists (select from ${observedWithin(scope)} and ${hasField(sql`seen.sources`, missing)})`,
  ].filter((condition) => typeof condition === "object");
  return sql`captures where ${sql.join(conditions, sql` and `)}`;
}

export async function measureScope(db: Db, domainId: number, scope: ReplayScope) {
  const [row] = await db.execute<{ total: number; last: string | null }>(
    sql`select count(*)::int as total, to_json(max(fetched_at)) as last from ${capturesIn(domainId, scope)}`,
  );
  return { total: row?.total ?? 0, lastAt: row?.last ? new Date(row.last) : null };
}

export interface DueCapture extends StoredCapture {
  /** What history holds for it, at its newest revision. */
  before: Product | null;
}

/** The captures that follow the replay's cursor. */
export async function listDueCaptures(db: Db, replay: Replay, limit: number): Promise<DueCapture[]> {
  if (replay.lastAt === null) return [];
  const rows = await db.execute<{ capture: CaptureJson; before: Product | null }>(sql`
    select ${captureJson} as capture, (select product from ${observedWithin(replay.scope)}) as before
    from (select * from ${capturesIn(replay.domainId, replay.scope)}
            and fetched_at <= ${replay.lastAt.toISOString()}
            and ${isAfter(sql`fetched_at`, sql`url_key`, cursorOf(replay))}
          order by fetched_at, url_key limit ${limit}) as captures
    order by fetched_at, url_key`);
  return rows.map(({ capture, before }) => ({ ...toStoredCapture(capture), before }));
}
