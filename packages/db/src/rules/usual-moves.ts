import { addDays } from "@crawldeck/model/day";
import type { Field } from "@crawldeck/model/fields";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { fieldOf, hasField, isWithinDays } from "../replays/conditions";

const VISITS = 200;

/** The share of visits on which the field really changed, among the latest healthy ones up to a day. */
export async function measureUsualMoves(db: Db, domainId: number, field: Field, day: string): Promise<number> {
  const healthy = sql`observations where domain_id = ${domainId} and not is_superseded
    and ${isWithinDays(sql`observed_at`, addDays(day, -14), day)} and ${hasField(sql`sources`, field)}`;
  const [row] = await db.execute<{ share: number | null }>(sql`
    select avg((seen.value <> previous.value)::int)::float8 as share
    from (select url_key, observed_at, ${fieldOf(sql`product`, field)} as value from ${healthy}
          order by observed_at desc limit ${VISITS}) as seen,
    lateral (select ${fieldOf(sql`product`, field)} as value from ${healthy} and url_key = seen.url_key
             and observed_at < seen.observed_at order by observed_at desc limit 1) as previous`);
  return row?.share ?? 0;
}
