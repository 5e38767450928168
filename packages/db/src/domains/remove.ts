import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { keepContents } from "../history/contents";
import { queueSamples } from "../schema/activity";
import { domains } from "../schema/domains";
import { feedEntries, frontier, urls } from "../schema/frontier";
import { captures, observationContents, observationLog, products, visits } from "../schema/history";
import { priceRuns } from "../schema/replays";

export async function lockDomain(tx: Db, id: number): Promise<void> {
  await tx.select({ id: domains.id }).from(domains).where(eq(domains.id, id)).for("update");
}

export async function deleteDomain(tx: Db, id: number): Promise<void> {
  // A sweep would take the same contents in another order, and the two could deadlock.
  await keepContents(tx, id);
  await tx.delete(domains).where(eq(domains.id, id));
  for (const table of [
    frontier,
    feedEntries,
    urls,
    captures,
    observationLog,
    observationContents,
    visits,
    products,
    priceRuns,
    queueSamples,
  ]) {
    await tx.delete(table).where(eq(table.domainId, id));
  }
}
