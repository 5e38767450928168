import { discoveryRoom, isBelowLowMark, type Occupancy } from "../frontier/room";

/** A turn waits this long for a request to fall due, and no longer. */
export const LOOKAHEAD_MS = 2000;
export const WRITE_EVERY_MS = 1000;
export const ROOM_WORTH_A_COMMIT = 200;
/** A turn lasts up to twice this, by chance: turns that began together would otherwise all begin again together. */
const SHORTEST_TURN_MS = 30_000;
const OVERTIME_MS = 120_000;
const COMMIT_EVERY_VISITS = 200;
const SHORTEST_WRITE_GAP_MS = 10;
/** The token stops writes and not requests, so nothing is sent this long after the lease was last renewed. */
const TRUSTED_MS = 3000;

type Phase =
  | { kind: "working"; endsAtMs: number }
  /** Nothing more is sent, and the turn is over when what is in flight is committed. */
  | { kind: "draining" }
  | { kind: "over" }
  | { kind: "failed"; error: unknown };

/** A write is a commit, or a renewal of the lease in its place. There is one at a time, beside the requests. */
type Writer =
  | { kind: "resting"; earliestMs: number; dueAtMs: number }
  | { kind: "writing"; startedAtMs: number; isWantedAgain: boolean };

export interface Tally {
  results: number;
  pages: number;
}

export interface TurnState {
  phase: Phase;
  writer: Writer;
  backlog: "idle" | "wanted" | "reading";
  uncommitted: Tally;
  /** For new URLs in the frontier, as of the last commit. */
  room: number;
  committedAtMs: number;
  trustedUntilMs: number;
}

/** How the turn's surroundings stand at this moment. */
export interface TurnFacts {
  /** By an operator, or outside the crawl hours. */
  isPaused: boolean;
  /** As of the last write. */
  pageBudget: number | null;
  /** Requests whose results have not come yet. */
  inFlight: number;
  /** When the oldest unanswered one was sent. */
  unansweredSinceMs: number;
  hasEntries: boolean;
  /** The governor allows no request before this. */
  notBeforeMs: number;
  hasBreakerMoved: boolean;
  visitsInHand: number;
  /** URLs that were read from the backlog and wait to be admitted. */
  hasDiscoveries: boolean;
  isShortOfDiscoveries: boolean;
  /** How long results that nothing waits for may be collected. */
  commitDelayMs: number;
}

interface Commit {
  leasedAtMs: number;
  occupancy: Occupancy;
  /** What is left in the backlog. */
  waiting: { urls: boolean; captures: boolean };
}

export type TurnEvent =
  | { kind: "results"; pages: number }
  /** The transaction has landed. The write goes on until the sender is restocked. */
  | { kind: "committed"; tally: Tally; occupancy: Occupancy }
  | { kind: "restocked"; commit: Commit }
  | { kind: "renewed"; leasedAtMs: number }
  | { kind: "probe-requested" }
  | { kind: "urls-requested" }
  | { kind: "superseded" }
  | { kind: "backlog-read" }
  | { kind: "stop" }
  | { kind: "failed" | "write-failed"; error: unknown };

const WRITE_AT_ONCE: Writer = { kind: "resting", earliestMs: 0, dueAtMs: 0 };
const NEVER = Number.NEGATIVE_INFINITY;

export function firstState(nowMs: number, random: () => number): TurnState {
  return {
    phase: { kind: "working", endsAtMs: nowMs + SHORTEST_TURN_MS * (1 + random()) },
    writer: WRITE_AT_ONCE,
    backlog: "idle",
    uncommitted: { results: 0, pages: 0 },
    room: 0,
    committedAtMs: NEVER,
    trustedUntilMs: NEVER,
  };
}

export function afterEvent(state: TurnState, event: TurnEvent, facts: TurnFacts, nowMs: number): TurnState {
  const { results, pages } = state.uncommitted;
  switch (event.kind) {
    case "results": {
      const next = { ...state, uncommitted: { results: results + 1, pages: pages + event.pages } };
      const isLast = state.phase.kind === "draining" && facts.inFlight === 0;
      return isLast || isBatchDue(facts) ? hurried(next) : next;
    }
    case "committed": {
      const uncommitted = { results: results - event.tally.results, pages: pages - event.tally.pages };
      return { ...state, uncommitted, room: discoveryRoom(event.occupancy) };
    }
    case "restocked":
      return afterCommit(rested(state, event.commit.leasedAtMs, nowMs), event.commit, facts, nowMs);
    case "renewed":
      return rested(state, event.leasedAtMs, nowMs);
    case "probe-requested":
      // Only a commit takes the request back, so only a commit acts on it.
      return { ...state, writer: WRITE_AT_ONCE, committedAtMs: NEVER };
    case "urls-requested":
      // Only a commit takes them in, and nothing is sent ahead of them meanwhile.
      return hurried({ ...state, committedAtMs: NEVER, trustedUntilMs: NEVER });
    case "superseded":
      return { ...over(state), writer: WRITE_AT_ONCE };
    case "backlog-read":
      return hurried({ ...state, backlog: "idle" });
    case "stop":
      return hurried(draining(state));
    case "failed":
      return failed(state, event.error);
    case "write-failed":
      return { ...failed(state, event.error), writer: WRITE_AT_ONCE };
  }
}

/** It is full, the sender has run dry, or the breaker has moved. */
export function isBatchDue(facts: TurnFacts): boolean {
  return facts.visitsInHand >= COMMIT_EVERY_VISITS || !facts.hasEntries || facts.hasBreakerMoved;
}

export function mustWaitLong(facts: TurnFacts, nowMs: number): boolean {
  return facts.notBeforeMs > nowMs + LOOKAHEAD_MS;
}

/** Whether to read more of the backlog, to commit again at once, or to end. */
function afterCommit(before: TurnState, { occupancy, waiting }: Commit, facts: TurnFacts, nowMs: number): TurnState {
  let state = before;
  const { phase, room } = state;
  const isHalted = facts.isPaused || facts.pageBudget === 0;
  const wantsCaptures = waiting.captures && room > 0 && (isBelowLowMark(occupancy) || !facts.hasEntries);
  const mayRead = phase.kind === "working" && !isHalted && state.backlog === "idle";
  if (wantsCaptures && mayRead && facts.isShortOfDiscoveries) state = { ...state, backlog: "wanted" };

  const hasMoreToAdmit = room > 0 && (facts.hasDiscoveries || waiting.urls);
  // Room that appears a few places at a time is filled by the regular commits.
  if (hasMoreToAdmit && (!facts.hasEntries || room >= ROOM_WORTH_A_COMMIT)) state = hurried(state);

  const isQuiet = facts.inFlight === 0 && state.uncommitted.results === 0 && state.backlog === "idle";
  const hasNothingDue = isQuiet && !facts.hasEntries && !hasMoreToAdmit;
  // Ending means waiting for what is in flight, so a turn with a slow request goes on working meanwhile.
  const overtimeMs = facts.unansweredSinceMs < nowMs - LOOKAHEAD_MS ? OVERTIME_MS : 0;
  const isOutOfTime = phase.kind === "working" && nowMs > phase.endsAtMs + overtimeMs;
  if (isHalted || mustWaitLong(facts, nowMs) || hasNothingDue || isOutOfTime) state = draining(state);
  return state.phase.kind === "draining" && isQuiet ? over(state) : state;
}

function rested(state: TurnState, leasedAtMs: number, nowMs: number): TurnState {
  const { writer } = state;
  const earliestMs = nowMs + SHORTEST_WRITE_GAP_MS;
  const regularMs = writer.kind === "writing" && !writer.isWantedAgain ? writer.startedAtMs + WRITE_EVERY_MS : 0;
  return {
    ...state,
    writer: { kind: "resting", earliestMs, dueAtMs: Math.max(earliestMs, regularMs) },
    trustedUntilMs: leasedAtMs + TRUSTED_MS,
  };
}

/** Brings the next write forward. */
function hurried(state: TurnState): TurnState {
  const { writer } = state;
  return {
    ...state,
    writer: writer.kind === "writing" ? { ...writer, isWantedAgain: true } : { ...writer, dueAtMs: writer.earliestMs },
  };
}

function draining(state: TurnState): TurnState {
  return state.phase.kind === "working" ? { ...state, phase: { kind: "draining" } } : state;
}

function over(state: TurnState): TurnState {
  return state.phase.kind === "failed" ? state : { ...state, phase: { kind: "over" } };
}

/** The first error is the cause. */
function failed(state: TurnState, error: unknown): TurnState {
  return state.phase.kind === "failed" ? state : { ...state, phase: { kind: "failed", error } };
}
