import { CHANGES_KEPT_DAYS } from "@crawldeck/model/product-change";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { assignPositions } from "./assign-positions";

/** Publishes what no reader has asked for, and removes old changes but for the last, where a cursor may still stand. */
export async function sweepChanges(db: Db, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && (await assignPositions(db)) === "more");
  await db.execute(sql`
    delete from product_changes where position < coalesce(
      (select position - 1 from product_changes
       where published_at > now() - make_interval(days => ${CHANGES_KEPT_DAYS}) order by position limit 1),
      (select max(position) from product_changes))`);
}
