import { setTimeout as sleep } from "node:timers/promises";
import { admit } from "../access/admit";
import type { Context } from "../context";
import type { Beat } from "./pulse";

/** A look-up that waits for a lost database must not hold back the beats that say so. */
const DEADLINE_MS = 8000;

/** The beats, until the caller's session or token ends. An outage of the database says nothing of that. */
export async function* beatsWhileAdmitted({ pulse, gate, http }: Context, signal?: AbortSignal): AsyncGenerator<Beat> {
  const identify = () =>
    Promise.race([
      gate.identifyTogether(http.headers).catch(() => undefined),
      sleep(DEADLINE_MS, undefined, { ref: false }),
    ]);
  for await (const beat of pulse.beats(signal)) {
    const caller = beat.isDatabaseUp ? await identify() : undefined;
    if (caller !== undefined) admit(caller, "viewer");
    yield caller ? beat : { isDatabaseUp: false };
  }
}
