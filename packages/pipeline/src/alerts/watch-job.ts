import type { Archive } from "@crawldeck/archive/archive";
import { type Condition, diskCondition, domainConditions } from "@crawldeck/core/alerts/conditions";
import { readDomainHealth } from "@crawldeck/db/alerts/read-health";
import { listDomainsAwaitingRedirects } from "@crawldeck/db/screening/state";
import type { JobKind } from "../job-kind";
import { enqueueReminders } from "../notify/announce";
import { reviewMoves } from "../publish/publish";
import { type Subject, syncConditions } from "./sync-conditions";

/** A bucket has no limit that we can see. One that is full refuses writes, which holds the domains and names the cause. */
function readDisk(archive: Archive): Promise<Condition> {
  return archive.space().then(
    (space) => (space ? diskCondition(space, Date.now()) : { state: "clear" }),
    () => ({ state: "unknown" }),
  );
}

/** A domain that was just resumed, or whose worker was away, looks stuck and stale until its first pages are in. */
const NEEDS_SECOND_LOOK = ["queue-stuck", "stale"] as const;

/** Raises and resolves the operational alerts, and writes the reminders. */
export function watchJob(): JobKind {
  let suspects = new Set<string>();

  function holdBackNew(subjects: readonly Subject[]): void {
    const earlier = suspects;
    suspects = new Set();
    for (const { domainId, conditions } of subjects) {
      for (const kind of NEEDS_SECOND_LOOK.filter((name) => conditions[name]?.state === "firing")) {
        suspects.add(`${domainId} ${kind}`);
        if (!earlier.has(`${domainId} ${kind}`)) conditions[kind] = { state: "unknown" };
      }
    }
  }

  return {
    queue: "watch",
    concurrency: 1,
    everyMs: 10_000,
    findDue: async () => [0],
    async run({ db, archive }) {
      const healths = await readDomainHealth(db);
      const domains = healths.map((health) => ({
        domainId: health.id,
        conditions: domainConditions(health, Date.now()),
      }));
      holdBackNew(domains);
      const conditions = { "no-worker": { state: "clear" }, "disk-low": await readDisk(archive) } as const;
      await syncConditions(db, [...domains, { domainId: null, conditions }]);
      await enqueueReminders(db);
      for (const id of await listDomainsAwaitingRedirects(db)) await reviewMoves(db, id);
    },
  };
}
