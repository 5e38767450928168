import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { type Batch, type Committed, commitTurn } from "@crawldeck/db/turns/commit";
import { emptyBatch } from "./batch";
import type { Site } from "./site";

const ARCHIVE_HOLD_MS = 4000;

/** Commits a batch together with the governor's state. */
export async function commitBatch(site: Site, batch: Batch): Promise<Committed | "superseded"> {
  const { services, domain, governor } = site;
  // A capture is durable before the row that points at it.
  if (batch.visits.length > 0) {
    const times = batch.visits.map((visit) => visit.at);
    const locations = batch.visits.flatMap(({ capture }) => capture?.body.location ?? []);
    await Promise.all([services.archive.sync(domain.name, locations), ensurePartitions(services.db, times)]);
  }
  // Taken after the sync, so that the transitions are still there for the commit that reports its failure.
  const state = { ...governor.state, notBeforeMs: governor.notBeforeMs(), transitions: governor.takeTransitions() };
  return commitTurn(services.db, domain, batch, state);
}

/** Pages that cannot be kept are not worth the shop's effort. The operator sees why the domain waits. */
export async function holdForArchive(site: Site, { message }: Error): Promise<void> {
  const atMs = Date.now();
  site.governor.hold(atMs + ARCHIVE_HOLD_MS, message);
  await commitBatch(site, { ...emptyBatch(), lastFailure: { cause: "archive", message, atMs, isOwnFault: false } });
}
