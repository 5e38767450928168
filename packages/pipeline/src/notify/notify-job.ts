import { listChannelsDue } from "@crawldeck/db/notifications/claim";
import type { JobKind } from "../job-kind";
import { deliverNext } from "./deliver";
import { sendUntilStopped } from "./send-notice";

/** One job for each channel, so that a dead receiver delays no other. */
export const notifyJob: JobKind = {
  queue: "notify",
  // A slow receiver keeps its slot for minutes, and costs only a socket.
  concurrency: 256,
  everyMs: 1000,
  findDue: ({ db }) => listChannelsDue(db),
  async run({ db, config }, channelId, signal) {
    while (
      !signal.aborted &&
      (await deliverNext(db, channelId, (parcel) => sendUntilStopped(parcel, config.publicUrl, signal)))
    );
  },
};
