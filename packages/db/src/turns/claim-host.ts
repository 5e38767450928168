import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/**
 * Notes a request to a host that any domain's turn may ask, if the last was `gapMs` ago.
 * Returns 0 then, and otherwise how long is left.
 */
export async function claimHost(db: Db, host: string, gapMs: number): Promise<number> {
  const freeAt = sql`host_requests.at + make_interval(secs => ${gapMs / 1000}::float8)`;
  const claimed = await db.execute(sql`
    insert into host_requests (host, at) values (${host}, clock_timestamp())
    on conflict (host) do update set at = excluded.at where ${freeAt} <= excluded.at returning true`);
  if (claimed.length > 0) return 0;
  const [left] = await db.execute<{ ms: number }>(sql`
    select extract(epoch from ${freeAt} - clock_timestamp())::float8 * 1000 as ms from host_requests where host = ${host}`);
  return Math.max(1, Math.ceil(left?.ms ?? 0));
}
