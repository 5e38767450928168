import type { Deferral, Discovery, Postponement, UrlOutcome } from "@crawldeck/core/frontier/outcome";
import { discoveryRoom, type Occupancy, refreshRoom } from "@crawldeck/core/frontier/room";
import type { GovernorState } from "@crawldeck/core/politeness/governor";
import type { BreakerTransition } from "@crawldeck/model/breaker";
import { addCounts, type Counts } from "@crawldeck/model/counters";
import type { LastFailure } from "@crawldeck/model/failure";
import { eq, type SQL, sql } from "drizzle-orm";
import { addToRollUps } from "../activity/add-counts";
import { admitDiscoveries } from "../backlog/admit-discoveries";
import { deferUrls, type Handover, handOver } from "../backlog/defer";
import type { Db } from "../connect";
import { type Domain, toDomain } from "../domains/find";
import { endIfFrozen } from "../end-if-frozen";
import { finishUrls, keysOf, postponeUrls, refundAttempts } from "../frontier/finish";
import { evictExcess, refillFrontier } from "../frontier/refill";
import { recordVisits, type Visit } from "../history/record";
import { keepPlans } from "../keep-plans";
import { mergeTwinProducts } from "../products/merge-twins";
import { breakerTransitions, domains, robots } from "../schema/domains";
import { linkAliases } from "../urls/link-aliases";
import { isHeldBy, leaseEnd, type StoredRobots, type TurnClaim } from "./begin";

/** All that a turn has learnt since its last commit. */
export interface Batch {
  visits: Visit[];
  outcomes: UrlOutcome[];
  postponements: Postponement[];
  discoveries: Discovery[];
  deferrals: Deferral[];
  handovers: Handover[];
  counts: Counts;
  robots: StoredRobots[];
  lastFailure?: LastFailure;
  /** Set when the breaker opened: URLs that first failed from then on get an attempt back. */
  refundSinceMs?: number;
}

export interface TurnState extends GovernorState {
  notBeforeMs: number;
  transitions: BreakerTransition[];
}

export interface Committed {
  /** With the operator's latest changes. `isProbeRequested` is true once for each request. */
  domain: Domain;
  /** The lease was renewed no earlier than this. */
  leasedAtMs: number;
  occupancy: Occupancy;
  taken: Map<number, number>;
  hasEvicted: boolean;
  waiting: { urls: boolean; captures: boolean };
}

/** One transaction, guarded by the fencing token: a turn that has lost it writes nothing. */
export function commitTurn(db: Db, turn: TurnClaim, batch: Batch, state: TurnState): Promise<Committed | "superseded"> {
  return db.transaction(async (tx) => {
    await keepPlans(tx);
    const [locked] = await tx
      .select({ row: domains, timeout: endIfFrozen })
      .from(domains)
      .where(isHeldBy(turn))
      .for("no key update");
    if (!locked) return "superseded";
    const domain = toDomain(locked.row);

    await recordVisits(tx, domain.id, batch.visits);
    const { counts, firstSeen, ...queue } = await moveFrontier(tx, domain, batch);
    await mergeTwinProducts(tx, domain.id, keysOf(batch.outcomes));
    await addToRollUps(tx, domain.id, counts);
    await saveTransitions(tx, domain.id, state.transitions);
    for (const copy of batch.robots) await saveRobots(tx, domain.id, copy);

    const changes = {
      breaker: state.breaker,
      pacing: state.pacing,
      notBefore: new Date(state.notBeforeMs),
      lastSuccessAt: state.lastSuccessAtMs === null ? null : new Date(state.lastSuccessAtMs),
      lastFailure: batch.lastFailure ?? domain.lastFailure,
      queueDepth: queue.occupancy.depth,
      queuedRefreshes: queue.occupancy.refreshes,
      knownUrls: domain.knownUrls + firstSeen,
      totals: addCounts(domain.totals, counts),
      pageBudget: domain.pageBudget === null ? null : Math.max(0, domain.pageBudget - (counts.fetched ?? 0)),
      handedOverTo: await handOver(tx, domain, batch.handovers),
    };
    const leasedAtMs = Date.now();
    const [waiting = { urls: false, captures: false }] = await tx
      .update(domains)
      .set({ ...changes, isProbeRequested: false, leasedUntil: leaseEnd })
      .where(eq(domains.id, domain.id))
      .returning({
        urls: backlogHas(domain.id, sql`source = 'url' and due_at <= now()`),
        captures: backlogHas(domain.id, sql`source in ('sitemap', 'links')`),
      });
    return { domain: { ...domain, ...changes }, leasedAtMs, waiting, ...queue };
  });
}

function backlogHas(domainId: number, condition: SQL) {
  return sql<boolean>`exists (select from backlog where domain_id = ${domainId} and ${condition})`;
}

async function moveFrontier(tx: Db, domain: Domain, batch: Batch) {
  const occupancy: Occupancy = {
    cap: Math.min(domain.settings.queueCap, domain.queueAllowance),
    depth: domain.queueDepth,
    refreshes: domain.queuedRefreshes,
    isRecrawled: domain.settings.recrawl,
  };
  const leave = (rows: { isRefresh: boolean }[]) => {
    occupancy.depth -= rows.length;
    occupancy.refreshes -= rows.filter((row) => row.isRefresh).length;
    return rows.length;
  };

  const finished = leave(await finishUrls(tx, domain, batch.outcomes));
  const failed = await linkAliases(tx, domain.id, batch.outcomes);
  await postponeUrls(tx, domain.id, batch.postponements);
  if (batch.refundSinceMs !== undefined) await refundAttempts(tx, domain.id, batch.refundSinceMs);
  const deferred = leave(await evictExcess(tx, domain.id, occupancy.depth - occupancy.cap));
  await deferUrls(tx, domain.id, batch.deferrals);

  const refreshed = await refillFrontier(tx, domain.id, refreshRoom(occupancy));
  occupancy.depth += refreshed;
  occupancy.refreshes += refreshed;
  const admission = await admitDiscoveries(tx, domain, batch.discoveries, discoveryRoom(occupancy));
  occupancy.depth += admission.counts.added;

  const counts = [batch.counts, admission.counts, { finished, failed, deferred, added: refreshed }].reduce(
    addCounts,
    {},
  );
  return { occupancy, counts, firstSeen: admission.firstSeen, taken: admission.taken, hasEvicted: deferred > 0 };
}

async function saveTransitions(tx: Db, domainId: number, transitions: readonly BreakerTransition[]): Promise<void> {
  if (transitions.length === 0) return;
  await tx
    .insert(breakerTransitions)
    .values(transitions.map(({ atMs, ...change }) => ({ domainId, at: new Date(atMs), ...change })));
}

async function saveRobots(tx: Db, domainId: number, copy: StoredRobots): Promise<void> {
  await tx
    .insert(robots)
    .values({ domainId, ...copy })
    .onConflictDoUpdate({ target: [robots.domainId, robots.host], set: copy });
}
