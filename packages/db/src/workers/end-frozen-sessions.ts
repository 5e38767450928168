import { sql } from "drizzle-orm";
import type { Db } from "../connect";

/**
 * Frees the locks of our own processes that froze half way through sending a statement. The server counts such a
 * session as active, so `idle_in_transaction_session_timeout` never ends it.
 */
export async function endFrozenSessions(db: Db): Promise<void> {
  await db.execute(sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and usename = current_user and application_name = 'crawldeck'
      and state = 'active' and wait_event = 'ClientRead' and query_start < now() - interval '5 seconds'`);
}
