import { sql } from "drizzle-orm";
import type { Db } from "./connect";

/** Fails unless the database takes writes. A managed server turns read-only when its disk fills, and after a failover. */
export async function ping(db: Db): Promise<void> {
  const [row] = await db.execute(sql`select current_setting('transaction_read_only')::bool as "isReadOnly"`);
  if (row?.isReadOnly) throw new Error("The database is read-only.");
}
