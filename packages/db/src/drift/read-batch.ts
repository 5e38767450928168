import type { FillHour } from "@crawldeck/core/drift/fill-hour";
import { hourOf } from "@crawldeck/core/drift/judge-batch";
import type { PageMemory } from "@crawldeck/core/drift/page-memory";
import type { Observation } from "@crawldeck/core/drift/visit";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { fillHours } from "../schema/drift";
import type { Progress } from "./progress";

type Row = Pick<Observation, keyof Observation> & { key: UrlKey };

const LOWEST_KEY = "00000000-0000-0000-0000-000000000000";

/** The next observations as first seen: a backfill repairs data, and does not change what happened. */
export async function readObservations(
  tx: Db,
  { domainId, cursorAt, cursorKey }: Progress,
  limit: number,
): Promise<Row[]> {
  const from = cursorAt?.toISOString() ?? "-infinity";
  return tx.execute<Row>(sql`
    select url_key as key, url, ${epochMs("observed_at")} as "atMs", filled_mask as "filledMask",
           product - '{description,image,variants,rating}'::text[] as product, sources
    from observations
    where domain_id = ${domainId} and revision = 0 and observed_at >= ${from}::timestamptz
      and (observed_at, url_key) > (${from}::timestamptz, ${cursorKey ?? LOWEST_KEY}::uuid)
    order by observed_at, url_key
    limit ${limit}`);
}

export async function readMemories(
  tx: Db,
  domainId: number,
  keys: readonly UrlKey[],
): Promise<Map<string, PageMemory>> {
  // Sorted by an expression, or the planner may walk the index on hours, and so the whole domain, for each new page.
  const rows = await tx.execute<{ key: string; memory: PageMemory }>(sql`
    select key, memory from unnest(${`{${[...new Set(keys)].join(",")}}`}::uuid[]) as key,
    lateral (select memory from page_memories where domain_id = ${domainId} and url_key = key
             order by extract(epoch from hour) desc limit 1) newest`);
  return new Map(rows.map(({ key, memory }) => [key, memory]));
}

/** The roll-up of the hour that the cursor is in. Straight after a rewind, it is in none. */
export async function readOpenHour(tx: Db, { domainId, cursorAt, cursorKey }: Progress): Promise<FillHour | null> {
  if (cursorAt === null || cursorKey === null) return null;
  const atMs = hourOf(cursorAt.getTime());
  const [row] = await tx
    .select()
    .from(fillHours)
    .where(and(eq(fillHours.domainId, domainId), eq(fillHours.hour, new Date(atMs))));
  return row ? { ...row, atMs } : null;
}
