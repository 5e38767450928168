import { listDomainsToJudge } from "@crawldeck/db/drift/progress";
import type { JobKind } from "../job-kind";
import { judgeNextBatch } from "./judge-domain";

export const driftJob: JobKind = {
  queue: "drift",
  concurrency: 2,
  everyMs: 1000,
  findDue: ({ db }) => listDomainsToJudge(db),
  async run({ db }, domainId, signal) {
    // A long history gives up its slot now and then, so that it cannot delay another domain's alert.
    const untilMs = Date.now() + 30_000;
    while (!signal.aborted && Date.now() < untilMs) {
      if ((await judgeNextBatch(db, domainId, { settle: true })) === "done") return;
    }
  },
};
