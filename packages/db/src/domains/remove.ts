import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { releaseTwinCopies } from "../products/merge-twins";
import { queueSamples } from "../schema/activity";
import { domains } from "../schema/domains";
import { frontier, urls } from "../schema/frontier";
import { captures, observations, products, visits } from "../schema/history";
import { priceRuns } from "../schema/replays";

/** Removes a domain and all that the database holds of it. A running turn loses its token with the row. */
export async function removeDomain(db: Db, id: number): Promise<void> {
  await db.transaction(async (tx) => {
    await releaseTwinCopies(tx, id);
    await tx.delete(domains).where(eq(domains.id, id));
    for (const table of [frontier, urls, captures, observations, visits, products, priceRuns, queueSamples]) {
      await tx.delete(table).where(eq(table.domainId, id));
    }
  });
}
