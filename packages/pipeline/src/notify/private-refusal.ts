import { PRIVATE_CHANNEL_REMEDY } from "@crawldeck/core/notify/destination";
import { FetchFailure } from "@crawldeck/fetch/fetch-failure";
import type { SendOutcome } from "@crawldeck/model/channel";

/** The outcome of a send that the private-address guard stopped, or null for any other error. */
export function privateRefusal(error: unknown): SendOutcome | null {
  if (!(error instanceof FetchFailure) || error.reason !== "private-address") return null;
  return { kind: "refused", error: `Its host has a private address. ${PRIVATE_CHANNEL_REMEDY}` };
}
