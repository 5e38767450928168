import { sendNotice } from "@crawldeck/core/fetch/notify/send-notice";
import { deliverNext, listChannelsDue } from "@crawldeck/db/notifications/deliver";
import type { JobKind } from "../job-kind";

/** One job for each channel, so that a dead receiver delays no other. */
export const notifyJob: JobKind = {
  queue: "notify",
  concurrency: 8,
  everyMs: 1000,
  findDue: ({ db }) => listChannelsDue(db),
  async run({ db, config }, channelId, signal) {
    while (!signal.aborted && (await deliverNext(db, channelId, (parcel) => sendNotice(parcel, config.publicUrl))));
  },
};
