import { LOOKAHEAD_MS } from "@crawldeck/core/turn/state";
import { sampleQueues } from "@crawldeck/db/activity/sample-queues";
import { findDueDomains } from "@crawldeck/db/turns/find-due";
import { endFrozenSessions } from "@crawldeck/db/workers/end-frozen-sessions";
import type { JobKind } from "../job-kind";
import { clearEndedLimits } from "./run-limits";
import { runTurn } from "./run-turn";
import { shareQueueCap } from "./share-queue-cap";

const SAMPLE_EVERY_MS = 2000;

/** `among` narrows the job to a one-shot crawl's own domains, which are few enough to look at more often. */
export function turnJob(concurrency: number, among?: () => readonly number[]): JobKind {
  let sampledAtMs = 0;
  return {
    queue: "turn",
    concurrency,
    everyMs: among ? 200 : 400,
    async findDue({ db, config }) {
      if (Date.now() - sampledAtMs >= SAMPLE_EVERY_MS) {
        sampledAtMs = Date.now();
        await endFrozenSessions(db);
        await clearEndedLimits(db);
        await sampleQueues(db, config.queueCap);
      }
      await shareQueueCap(db, config.queueCap);
      return findDueDomains(db, LOOKAHEAD_MS, among?.());
    },
    run: runTurn,
  };
}
