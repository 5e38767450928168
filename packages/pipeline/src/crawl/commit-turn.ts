import { discoveryRoom, type Occupancy, refreshRoom } from "@crawldeck/core/frontier/room";
import { isPassOver, passOf } from "@crawldeck/core/screen/next-pass";
import { addToRollUps } from "@crawldeck/db/activity/add-counts";
import { deferUrls, handOver } from "@crawldeck/db/backlog/defer";
import { hasDueBacklog } from "@crawldeck/db/backlog/list";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { finishUrls, postponeUrls, refundAttempts } from "@crawldeck/db/frontier/finish";
import { evictExcess, refillFrontier } from "@crawldeck/db/frontier/refill";
import { recordVisits } from "@crawldeck/db/history/record";
import { lockTurn, saveJar, saveRobots, saveTransitions, saveTurn } from "@crawldeck/db/turns/save";
import { linkAliases } from "@crawldeck/db/urls/link-aliases";
import { refetchKnown } from "@crawldeck/db/urls/refetch";
import { addCounts } from "@crawldeck/model/counters";
import { HOUR_MS } from "@crawldeck/model/day";
import { commitReading } from "../feeds/commit-reading";
import { prepareToRecord } from "../ingest/ingest";
import { commitVerdicts } from "../learn/commit-verdicts";
import { endPass } from "../publish/end-pass";
import { publish } from "../publish/publish";
import { admitDiscoveries } from "./admit-discoveries";
import { type Batch, emptyBatch } from "./batch";
import { fillLanes, isInLane } from "./fill-lanes";
import type { Site } from "./site";

const ARCHIVE_HOLD_MS = 4000;
/** A shop that is down gets one commit's requests in this time. */
const DOWN_HOLD_MS = 30_000;
export const SHOP_IS_DOWN = "The shop gives the same answer for every product, so it is only probed";
const NO_NEWS = { isDown: false, hasQueued: false };

export interface Committed {
  /** With the operator's latest changes. `isProbeRequested` is true once for each request. */
  domain: Domain;
  /** The lease was renewed no earlier than this. */
  leasedAtMs: number;
  occupancy: Occupancy;
  taken: Map<number, number>;
  hasEvicted: boolean;
  hasLaneEntries: boolean;
  /** How many of the learner's verdicts it stored. */
  verdicts: number;
  waiting: { urls: boolean; captures: boolean };
}

/** Commits a batch together with the governor's state, in one transaction. A turn that has lost its token writes nothing. */
export async function commitTurn(site: Site, batch: Batch): Promise<Committed | "superseded"> {
  const { services, governor } = site;
  await prepareToRecord(services, site.domain.name, batch.visits);
  // Taken after the sync, so that the transitions are still there for the commit that reports its failure.
  const transitions = governor.takeTransitions();
  let state = { ...governor.state, notBeforeMs: governor.notBeforeMs() };
  return services.preparedDb.transaction(async (tx) => {
    const locked = await lockTurn(tx, site.domain);
    if (!locked) return "superseded";
    const verdicts = [...site.learner.verdicts];
    const domain = await commitVerdicts(tx, locked, site.learner, verdicts);

    const { recrawl: isRecrawled, freshnessHours } = domain.settings;
    const shop = {
      isRecrawled,
      hasRun: (domain.runUntil?.getTime() ?? 0) > Date.now(),
      periodMs: freshnessHours * HOUR_MS,
    };
    const firstVisitMs = batch.visits.length > 0 ? Math.min(...batch.visits.map(({ at }) => at.getTime())) : null;
    const pass = passOf({ ...domain, ...shop }, firstVisitMs, Date.now());

    // These may wait for a twin's turn, so they come before the catalogue's lock, which the twin shares.
    const handedOverTo = await handOver(tx, domain, batch.handovers);
    if (batch.feed) await commitReading(tx, domain, batch.feed);
    const visits = await recordVisits(tx, domain.id, batch.visits);
    const { counts, firstSeen, aliases, wasKnown, holdsPassOpen, ...queue } = await moveFrontier(tx, domain, batch);
    await site.traps.commit(tx, batch, wasKnown);
    const isIdle = queue.occupancy.depth === 0 && !holdsPassOpen && !(await hasDueBacklog(tx, domain.id));
    const hasFeed = domain.settings.feed.length > 0;
    const mode = hasFeed ? "import" : isRecrawled && (pass.isEnded || !pass.isFromStart) ? "recrawl" : "pass";
    const claimants = new Set(batch.outcomes.flatMap(({ key, canonicalKey }) => (canonicalKey ? key : [])));
    const { isDown, hasQueued } =
      visits.length + aliases.size > 0 || isIdle
        ? await publish(tx, domain, { visits, aliases, claimants, crawl: { mode, isIdle } })
        : NO_NEWS;
    if (isDown && !hasFeed) {
      governor.hold(Date.now() + DOWN_HOLD_MS, SHOP_IS_DOWN);
      state = { ...state, pacing: governor.state.pacing, notBeforeMs: governor.notBeforeMs() };
    }
    if (isIdle && !hasQueued && state.breaker.state === "ramping") {
      governor.ranDry(Date.now());
      transitions.push(...governor.takeTransitions());
      state = { ...state, breaker: governor.state.breaker, notBeforeMs: governor.notBeforeMs() };
    }
    const totals = addCounts(domain.totals, counts);
    // A feed's pass is one reading, however often that comes.
    const course = { ...shop, isRecrawled: isRecrawled && !hasFeed, isIdle: isIdle && !hasQueued };
    const isOver = isPassOver(pass, course, Date.now());
    if (isOver) await endPass(tx, { ...domain, handedOverTo }, pass, totals, isIdle);
    if (isOver) site.cookies.empty();
    const jar = site.cookies.takeChange();
    if (jar) await saveJar(tx, domain.id, jar);
    await addToRollUps(tx, domain.id, counts);
    await saveTransitions(tx, domain.id, transitions);
    for (const copy of batch.robots) await saveRobots(tx, domain.id, copy);

    const changes = {
      breaker: state.breaker,
      pacing: state.pacing,
      notBefore: new Date(state.notBeforeMs),
      lastSuccessAt: state.lastSuccessAtMs === null ? null : new Date(state.lastSuccessAtMs),
      lastFailure: batch.lastFailure ?? domain.lastFailure,
      queueDepth: queue.occupancy.depth,
      queuedRefreshes: queue.occupancy.refreshes,
      rendering: site.rendering,
      knownUrls: domain.knownUrls + firstSeen,
      totals,
      openPass: isOver ? { ...pass, isEnded: true } : pass,
      pageBudget: domain.pageBudget === null ? null : Math.max(0, domain.pageBudget - (counts.fetched ?? 0)),
      handedOverTo,
    };
    const leasedAtMs = Date.now();
    const waiting = await saveTurn(tx, domain.id, changes);
    const feedReading = batch.feed?.reading ?? domain.feedReading;
    return { domain: { ...domain, ...changes, feedReading }, leasedAtMs, waiting, verdicts: verdicts.length, ...queue };
  });
}

/** Pages that cannot be kept are not worth the shop's effort. The operator sees why the domain waits. */
export async function holdForArchive(site: Site, { message }: Error): Promise<void> {
  const atMs = Date.now();
  site.governor.hold(atMs + ARCHIVE_HOLD_MS, message);
  await commitTurn(site, { ...emptyBatch(), lastFailure: { cause: "archive", message, atMs, isOwnFault: false } });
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

  const left = await finishUrls(tx, domain, batch.outcomes);
  const finished = left.length;
  leave(left.filter(({ lane }) => lane === null));
  const { failed, aliases } = await linkAliases(tx, domain.id, batch.outcomes);
  await postponeUrls(tx, domain.id, batch.postponements);
  if (batch.refundSinceMs !== undefined) await refundAttempts(tx, domain.id, batch.refundSinceMs);
  await refetchKnown(tx, domain.id, batch.refetches);
  const lanes = await fillLanes(tx, domain, batch.discoveries.filter(isInLane));
  leave(lanes.promoted);
  const deferred = leave(await evictExcess(tx, domain.id, occupancy.depth - occupancy.cap));
  await deferUrls(tx, domain.id, batch.deferrals);

  const refreshed = await refillFrontier(tx, domain.id, refreshRoom(occupancy));
  occupancy.depth += refreshed;
  occupancy.refreshes += refreshed;
  const discoveries = batch.discoveries.filter((discovery) => !isInLane(discovery));
  const admission = await admitDiscoveries(tx, domain, discoveries, discoveryRoom(occupancy));
  occupancy.depth += admission.counts.added;

  const prices = batch.visits.filter(({ observed }) => observed?.product?.price).length;
  const counts = [
    batch.counts,
    admission.counts,
    { prices, finished, failed, deferred, added: refreshed + lanes.added },
  ].reduce(addCounts, {});
  return {
    occupancy,
    counts,
    aliases,
    firstSeen: admission.firstSeen + lanes.firstSeen,
    hasLaneEntries: lanes.hasEntries,
    holdsPassOpen: lanes.holdsPassOpen,
    wasKnown: admission.wasKnown,
    taken: admission.taken,
    hasEvicted: deferred > 0,
  };
}
