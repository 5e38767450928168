import { type SQL, sql } from "drizzle-orm";

/** A timestamp as a JavaScript number, since a raw query would return it as text. */
export function epochMs(expression: string): SQL {
  return sql.raw(`(extract(epoch from ${expression}) * 1000)::float8`);
}
