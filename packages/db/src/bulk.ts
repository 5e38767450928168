import { type Column, type SQL, sql } from "drizzle-orm";

/**
 * Many rows as one parameter, usable in FROM under `alias`. The statement's text does not change with the
 * number of rows, so it is planned once. `columns` maps each key of a row to its SQL type.
 */
export function rowSet<Row extends object>(
  alias: string,
  rows: readonly Row[],
  columns: Record<keyof Row & string, string>,
): SQL {
  const definitions = Object.entries(columns).map(([name, type]) => `"${name}" ${type}`);
  return sql`json_to_recordset(${JSON.stringify(rows)}::json) as ${sql.raw(`${alias}(${definitions.join(", ")})`)}`;
}

/** Add it to a join with a `rowSet` too: the planner takes a domain newer than its statistics for empty, and reads all of it. */
export function isAmongKeys(column: Column | SQL, keys: readonly string[]): SQL {
  return sql`${column} = any(${`{${keys.join(",")}}`}::uuid[])`;
}
