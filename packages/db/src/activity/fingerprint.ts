import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/** Changes whenever something happens that an operator must see at once. It reads one row for each domain and worker. */
export async function readFingerprint(db: Db): Promise<string> {
  const [row] = await db.execute<{ digest: string }>(sql`
    select md5(concat(
      (select string_agg(concat(id, breaker->>'state', is_paused, rules_version), ',' order by id) from domains),
      (select string_agg(concat(id, pool_fault), ',' order by id) from workers))) as digest`);
  return row?.digest ?? "";
}
