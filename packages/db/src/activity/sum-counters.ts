import type { Counter } from "@crawldeck/model/counters";
import { type SQL, sql } from "drizzle-orm";

/** An aggregate over rows of `crawl_counts`: these counters added together. */
export function sumCounters(counters: readonly Counter[]): SQL {
  return sql.raw(counters.map((counter) => `coalesce(sum((counts->'${counter}')::int), 0)`).join(" + "));
}
