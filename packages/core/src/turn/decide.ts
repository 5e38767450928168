import {
  isBatchDue,
  mustWaitLong,
  ROOM_WORTH_A_COMMIT,
  type Tally,
  type TurnFacts,
  type TurnState,
  WRITE_EVERY_MS,
} from "./state";

export type Step =
  /** What the governor allows, with at most `pages` in flight. Decide again by `untilMs`, or after any event. */
  | { kind: "send"; pages: number; untilMs: number }
  | { kind: "wait"; untilMs: number }
  | { kind: "commit"; room: number; tally: Tally }
  | { kind: "renew" }
  | { kind: "read-backlog" }
  | { kind: "end" }
  | { kind: "fail"; error: unknown };

/** A commit costs as much as several small pages, so the turns of a crowded worker share this many. */
const COMMITS_A_SECOND = 40;
/** Well within the time that drift detection lets pages settle. */
const LONGEST_CROWDED_DELAY_MS = 5000;

export function commitDelayMs(turns: number, archiveSyncEveryMs: number): number {
  return Math.max(archiveSyncEveryMs, Math.min(LONGEST_CROWDED_DELAY_MS, (1000 * turns) / COMMITS_A_SECOND));
}

/** What a turn does next, and its state once it has begun to. */
export function decide(state: TurnState, facts: TurnFacts, nowMs: number): [Step, TurnState] {
  const { phase, writer, room, uncommitted } = state;
  if (writer.kind === "resting" && phase.kind === "over") return [{ kind: "end" }, state];
  if (writer.kind === "resting" && phase.kind === "failed") return [{ kind: "fail", error: phase.error }, state];
  if (state.backlog === "wanted") return [{ kind: "read-backlog" }, { ...state, backlog: "reading" }];

  const latestMs = nowMs + WRITE_EVERY_MS;
  // A write is that far off only when the clock was set back, and the lease must not wait for the clock.
  if (writer.kind === "resting" && (writer.dueAtMs <= nowMs || writer.dueAtMs > latestMs)) {
    const writing: TurnState = { ...state, writer: { kind: "writing", startedAtMs: nowMs, isWantedAgain: false } };
    if (canPutOffCommit(state, facts, nowMs)) return [{ kind: "renew" }, writing];
    return [
      { kind: "commit", room, tally: uncommitted },
      { ...writing, committedAtMs: nowMs },
    ];
  }

  const untilMs = writer.kind === "resting" ? writer.dueAtMs : latestMs;
  const maySend = phase.kind === "working" && nowMs < state.trustedUntilMs && !facts.isPaused;
  return [maySend ? { kind: "send", pages: pagesLeft(state, facts), untilMs } : { kind: "wait", untilMs }, state];
}

/** Where commits are dear, results that nothing waits for are collected for longer. */
function canPutOffCommit(state: TurnState, facts: TurnFacts, nowMs: number): boolean {
  const isWaitedFor =
    state.phase.kind !== "working" ||
    isBatchDue(facts) ||
    facts.isPaused ||
    pagesLeft(state, facts) <= 0 ||
    mustWaitLong(facts, nowMs) ||
    (facts.hasDiscoveries && state.room >= ROOM_WORTH_A_COMMIT);
  return facts.commitDelayMs > WRITE_EVERY_MS && nowMs < state.committedAtMs + facts.commitDelayMs && !isWaitedFor;
}

function pagesLeft({ uncommitted }: TurnState, { pageBudget }: TurnFacts): number {
  return (pageBudget ?? Number.POSITIVE_INFINITY) - uncommitted.pages;
}
