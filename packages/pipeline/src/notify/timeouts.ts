import type { Socket } from "node:net";
import { openSocket } from "@crawldeck/fetch/guard/open-socket";

/** Giving up on a receiver that has the message would repeat it, so only connecting must be quick. */
const CONNECT_MS = 10_000;
export const HTTP_ANSWER_MS = 2 * 60_000;
/** What RFC 5321, 4.5.3.2, gives a mail server for its greeting, and for its answer to a message's end. */
export const SMTP_GREETING_MS = 5 * 60_000;
export const SMTP_ANSWER_MS = 10 * 60_000;

export const CUT_SHORT = {
  failed: "Crawldeck stopped waiting for an answer",
  unconfirmed: "Handed over, but Crawldeck stopped waiting for the answer. It has probably arrived",
};

export function connectWithin(url: URL, allowPrivate: boolean, stop?: AbortSignal): Promise<Socket> {
  const deadline = AbortSignal.timeout(CONNECT_MS);
  return openSocket(url, allowPrivate, stop ? AbortSignal.any([deadline, stop]) : deadline).catch((error) => {
    throw deadline.aborted ? new Error(`No connection within ${CONNECT_MS / 1000} s`) : error;
  });
}
