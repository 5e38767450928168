import { sql } from "drizzle-orm";

/** Selected in a transaction, it frees that transaction's locks should this process freeze in it. */
export const endIfFrozen = sql`set_config('idle_in_transaction_session_timeout', '5s', true)`;
