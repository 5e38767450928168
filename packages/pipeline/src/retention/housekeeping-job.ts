import { sweepActivity } from "@crawldeck/db/activity/sweep";
import { sweepChanges } from "@crawldeck/db/changes/sweep";
import { sweepNotifications } from "@crawldeck/db/notifications/log";
import { sweepPasses } from "@crawldeck/db/passes/report";
import { sweepSpans } from "@crawldeck/db/screening/disbelieved";
import { expireUrls } from "@crawldeck/db/urls/expire";
import type { JobKind } from "../job-kind";

export const housekeepingJob: JobKind = {
  queue: "housekeeping",
  concurrency: 1,
  everyMs: 3_600_000,
  findDue: async () => [0],
  async run({ db }, _, signal) {
    await sweepActivity(db);
    await sweepNotifications(db);
    await sweepSpans(db);
    await sweepPasses(db);
    await sweepChanges(db, signal);
    await expireUrls(db, signal);
  },
};
