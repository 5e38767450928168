import type { Field } from "@crawldeck/model/fields";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { findKeptSpan } from "../retention/kept-span";
import { fieldOf } from "./conditions";

/** The span of the kept days whose pages were read before the field existed. A day's first product speaks for it. */
export async function findUnsoughtDays(db: Db, domainId: number, field: Field) {
  const kept = await findKeptSpan(db, domainId);
  if (!kept) return null;
  const [span] = await db.execute<{ from: string; to: string }>(sql`
    select min(day)::date::text as "from", max(day)::date::text as "to"
    from generate_series(${kept.from}::timestamptz, ${kept.to}::timestamptz, interval '1 day') as day,
    lateral (
      select product from observations
      where domain_id = ${domainId} and observed_at >= day and observed_at < day + interval '1 day'
        and not is_superseded and product is not null
      order by observed_at limit 1) as first
    where ${fieldOf(sql`product`, field)} is null having count(*) > 0`);
  return span ?? null;
}
