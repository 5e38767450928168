import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { endIfFrozen } from "../end-if-frozen";

const BATCH = 5000;

/**
 * Gives the next committed changes their places in the feed, and says whether more may wait.
 *
 * A change gets its position after its commit, from one publisher at a time, so none can appear behind a cursor.
 * Transaction ids would order them too, but any long transaction on the server would hold the feed back, and they
 * mean nothing after a restore into another server.
 */
export function assignPositions(db: Db): Promise<"more" | "finished"> {
  return db.transaction(async (tx) => {
    // A statement of its own, so that the next one sees what the previous publisher committed.
    await tx.execute(sql`
      select pg_advisory_xact_lock(hashtext('crawldeck change feed')), ${endIfFrozen}`);
    const published = await tx.execute(sql`
      with moved as (
        delete from pending_changes where id = any(array(select id from pending_changes order by id limit ${BATCH}))
        returning *)
      insert into product_changes (position, type, domain_id, url_key, url, observed_at, changed_at, previous, changed_fields)
      select (select coalesce(max(position), 0) from product_changes) + row_number() over (order by id),
             type, domain_id, url_key, url, observed_at, changed_at, previous, changed_fields
      from moved returning true`);
    return published.length === BATCH ? "more" : "finished";
  });
}
