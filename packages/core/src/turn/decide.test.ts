import { expect, test } from "vitest";
import { commitDelayMs, decide, type Step } from "./decide";
import { afterEvent, firstState, type TurnEvent, type TurnFacts } from "./state";

const BUSY: TurnFacts = {
  isPaused: false,
  pageBudget: null,
  inFlight: 1,
  unansweredSinceMs: Number.POSITIVE_INFINITY,
  hasEntries: true,
  notBeforeMs: 0,
  hasBreakerMoved: false,
  visitsInHand: 0,
  hasDiscoveries: false,
  isShortOfDiscoveries: true,
  commitDelayMs: 0,
};
const PAGE: TurnEvent = { kind: "results", pages: 1 };
const DRY = { inFlight: 0, hasEntries: false };

/** A turn of 30 s whose clock starts at 0, and whose first commit has begun. */
function startTurn(given: Partial<TurnFacts> = {}) {
  const facts = { ...BUSY, ...given };
  let state = firstState(0, () => 0);
  let tally = state.uncommitted;
  const turn = {
    at(nowMs: number): Step {
      const [step, next] = decide(state, facts, nowMs);
      state = next;
      if (step.kind === "commit") tally = step.tally;
      return step;
    },
    tell(nowMs: number, event: TurnEvent, changes: Partial<TurnFacts> = {}) {
      state = afterEvent(state, event, Object.assign(facts, changes), nowMs);
      return turn;
    },
    land(nowMs: number, changes: Partial<TurnFacts> = {}, { depth = 0, urls = false, captures = false } = {}) {
      const occupancy = { cap: 1000, depth, refreshes: 0, isRecrawled: false };
      const commit = { leasedAtMs: nowMs, occupancy, waiting: { urls, captures } };
      return turn
        .tell(nowMs, { kind: "committed", tally, occupancy }, changes)
        .tell(nowMs, { kind: "restocked", commit });
    },
  };
  expect(turn.at(0).kind).toBe("commit");
  return turn;
}

test("it sends only after its first commit, commits each second, and stops sending when a commit hangs", () => {
  const turn = startTurn();
  expect(turn.at(0)).toEqual({ kind: "wait", untilMs: 1000 });
  expect(turn.land(50).at(50)).toEqual({ kind: "send", pages: Number.POSITIVE_INFINITY, untilMs: 1000 });
  expect([999, 1000, 1000, 3049, 3050].map((ms) => turn.at(ms).kind)).toEqual([
    "send",
    "commit",
    "send",
    "send",
    "wait",
  ]);
  expect(turn.land(4000).at(4000)).toMatchObject({ kind: "send", untilMs: 4010 });
});

test.each([{ visitsInHand: 200 }, { hasEntries: false }, { hasBreakerMoved: true }])(
  "a result brings the commit forward with %o, also during a commit",
  (due) => {
    const turn = startTurn().land(0);
    expect(turn.tell(100, PAGE, { visitsInHand: 49 }).at(100).kind).toBe("send");
    expect(turn.tell(200, PAGE, due).at(200)).toEqual({ kind: "commit", room: 1000, tally: { results: 2, pages: 2 } });
    expect(turn.tell(210, PAGE).at(210).kind).toBe("send");
    expect(turn.land(220).at(220)).toMatchObject({ untilMs: 230 });
    expect(turn.at(230)).toMatchObject({ kind: "commit", tally: { results: 1, pages: 1 } });
  },
);

test("the page budget counts a page once, before, during and after its commit", () => {
  const turn = startTurn({ pageBudget: 5 }).land(0).tell(10, PAGE).tell(20, PAGE);
  expect([20, 1000, 1000].map(turn.at)).toMatchObject([{ pages: 3 }, { kind: "commit" }, { pages: 3 }]);
  expect(turn.tell(1010, PAGE).land(1020, { pageBudget: 3 }).at(1020)).toMatchObject({ pages: 2 });
});

test("dear commits are put off and the lease renewed, unless a probe is asked for", () => {
  expect([commitDelayMs(40, 0), commitDelayMs(1000, 0), commitDelayMs(1, 10_000)]).toEqual([1000, 5000, 10_000]);
  const turn = startTurn({ commitDelayMs: 4000 }).land(0);
  for (const nowMs of [1000, 2000, 3000]) {
    expect(turn.at(nowMs).kind).toBe("renew");
    expect(turn.tell(nowMs, { kind: "renewed", leasedAtMs: nowMs }).at(nowMs).kind).toBe("send");
  }
  expect(turn.at(4000).kind).toBe("commit");
  expect(turn.land(4000).at(5000).kind).toBe("renew");
  expect(turn.tell(5001, { kind: "probe-requested" }).at(5001).kind).toBe("commit");
});

test.each([
  { isPaused: true },
  { pageBudget: 1 },
  { notBeforeMs: 3001 },
  { hasDiscoveries: true },
  { hasEntries: false },
])("a dear commit is not put off with %o", (changes) => {
  expect(startTurn({ commitDelayMs: 5000 }).land(0).tell(1, PAGE, changes).at(1000).kind).toBe("commit");
});

test("the backlog is read below the low mark, once at a time, and holds the turn open", () => {
  expect(startTurn().land(0, {}, { depth: 501, captures: true }).at(0).kind).toBe("send");
  expect(startTurn().land(0, { isPaused: true }, { captures: true }).at(0).kind).toBe("wait");
  const turn = startTurn().land(0, DRY, { captures: true });
  expect([0, 0, 1000].map((ms) => turn.at(ms).kind)).toEqual(["read-backlog", "send", "commit"]);
  expect(turn.land(1000, {}, { captures: true }).at(1000).kind).toBe("send");
  expect(turn.tell(1200, { kind: "backlog-read" }).at(1200).kind).toBe("commit");
});

test("URLs that wait are admitted at once only when there is much room or nothing to send", () => {
  const nextCommit = (depth: number, facts = {}) => startTurn().land(0, facts, { depth, urls: true }).at(0);
  expect([nextCommit(801), nextCommit(800), nextCommit(801, DRY)]).toMatchObject(
    [1000, 10, 10].map((untilMs) => ({ untilMs })),
  );
});

test.each([{ isPaused: true }, { pageBudget: 0 }, { notBeforeMs: 2001 }, { hasEntries: false }])(
  "a quiet turn ends with %o",
  (reason) => {
    expect(startTurn({ inFlight: 0 }).land(0, reason).at(0).kind).toBe("end");
  },
);

test("a stopped turn sends nothing, and ends when its last result is committed", () => {
  const turn = startTurn().land(0).tell(100, { kind: "stop" });
  expect(turn.at(100).kind).toBe("commit");
  expect(turn.land(100).at(100).kind).toBe("wait");
  expect(turn.tell(300, PAGE, { inFlight: 0 }).at(300).kind).toBe("commit");
  expect(turn.land(300).at(300).kind).toBe("end");
});

test("its time runs out later while a slow request is in flight", () => {
  const stepAt = (nowMs: number, facts = {}) => startTurn(facts).land(nowMs).at(nowMs).kind;
  const slow = { unansweredSinceMs: 0 };
  expect([stepAt(30_000), stepAt(30_001)]).toEqual(["send", "wait"]);
  expect([stepAt(150_000, slow), stepAt(150_001, slow)]).toEqual(["send", "wait"]);
});

test("a failure waits for the write under way, commits no more, and keeps its first cause", () => {
  const turn = startTurn().tell(0, { kind: "failed", error: "first" });
  expect(turn.at(0).kind).toBe("wait");
  expect(turn.tell(1, { kind: "write-failed", error: "second" }).at(1)).toEqual({ kind: "fail", error: "first" });
  expect(startTurn().tell(0, { kind: "failed", error: "first" }).land(1, DRY).at(1).kind).toBe("fail");
});

test("a superseded turn ends with requests in flight", () => {
  expect(startTurn().tell(0, { kind: "superseded" }).at(0).kind).toBe("end");
});

test("a clock that is set back does not hold up the lease", () => {
  expect(startTurn().land(60_000, { unansweredSinceMs: 0 }).at(10_000).kind).toBe("commit");
});
