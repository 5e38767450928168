import type { Rhythm, Supply } from "@crawldeck/model/supply";
import { eq, getTableColumns, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { supplies } from "../schema/supplies";

/** For a row of `domains`. */
export const rhythmOfDomain = sql<Rhythm | null>`(select rhythm from supplies where supplies.domain_id = domains.id)`;

export async function findSupply(db: Db, domainId: number): Promise<Supply | null> {
  const { domainId: _, ...columns } = getTableColumns(supplies);
  const [supply] = await db.select(columns).from(supplies).where(eq(supplies.domainId, domainId));
  return supply ?? null;
}

export async function saveSupply(tx: Db, domainId: number, supply: Supply): Promise<void> {
  await tx
    .insert(supplies)
    .values({ domainId, ...supply })
    .onConflictDoUpdate({ target: supplies.domainId, set: supply });
}

/** The senders' latest runs, newest first, with the captures that are kept of each. Counting stops at `mostPages`. */
export function listRuns(db: Db, domainId: number, { limit, mostPages }: { limit: number; mostPages: number }) {
  return db.execute<{ fromMs: number; toMs: number; pages: number }>(sql`
    select "fromMs", "toMs", (
      select count(*)::int from (
        select from captures where domain_id = ${domainId} and is_imported
          and fetched_at between to_timestamp("fromMs" / 1000) and to_timestamp("toMs" / 1000)
        limit ${mostPages}) as kept) as pages
    from (select (spell->>0)::float8 as "fromMs", (spell->>1)::float8 as "toMs"
          from supplies, jsonb_array_elements(rhythm->'fetched') as spell
          where domain_id = ${domainId} order by 1 desc limit ${limit}) as runs
    order by 1 desc`);
}
