import { networkOf } from "@crawldeck/core/url/network-of";
import { countAttempt, forgiveAttempt } from "@crawldeck/db/accounts/attempts";
import { countOf } from "@crawldeck/model/count-of";
import { TRPCError } from "@trpc/server";
import type { RequestContext } from "../context";

/** Runs `check`, which gives a falsy value for a wrong password, unless there have been too many of those. */
export async function limitGuesses<Result>(
  { db, http, log }: RequestContext,
  login: string,
  check: () => Promise<Result>,
): Promise<Result> {
  const attempt = { login, address: networkOf(http.address) };
  const waitMs = await countAttempt(db, attempt);
  if (waitMs !== null) {
    http.setHeader("retry-after", String(Math.ceil(waitMs / 1000)));
    const wait = countOf(Math.ceil(waitMs / 60_000), "minute");
    throw new TRPCError({ code: "TOO_MANY_REQUESTS", message: `Too many wrong passwords. Try again in ${wait}.` });
  }
  const result = await check();
  if (result) await forgiveAttempt(db, attempt);
  // Without the name, which is often a password typed in the wrong box.
  else log.warn({ address: attempt.address }, "A wrong name or password was tried.");
  return result;
}
