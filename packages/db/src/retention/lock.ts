import { type SQL, sql } from "drizzle-orm";

/**
 * Held by retention while it removes a domain's day. An import takes it, shared, to register its days,
 * so it either spares a day or waits until the day is wholly gone.
 */
export function retentionLock(mode: "shared" | "exclusive"): SQL {
  const take = sql.raw(mode === "shared" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock");
  return sql`select ${take}(hashtext('crawldeck retention'))`;
}
