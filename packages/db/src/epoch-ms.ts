import { type SQL, sql } from "drizzle-orm";

/** A timestamp as a JavaScript number, since a raw query would return it as text. A string is taken as SQL. */
export function epochMs(time: SQL | string): SQL<number | null> {
  return sql`(extract(epoch from ${typeof time === "string" ? sql.raw(time) : time}) * 1000)::float8`;
}
