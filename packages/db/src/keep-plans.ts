import { sql } from "drizzle-orm";
import type { Db } from "./connect";

/**
 * Has each connection parse and plan this transaction's statements only once, which costs more than running them on
 * a few rows. A kept plan may date from when its tables were empty, so it must not read one whole.
 */
export async function keepPlans(tx: Db): Promise<void> {
  // Drizzle prepares only the queries that have a name, and the driver then names them by their text.
  const { session } = tx._;
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, fields, _name, ...rest) => prepareQuery(query, fields, "kept", ...rest);
  await tx.execute(
    sql`select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true)`,
  );
}
