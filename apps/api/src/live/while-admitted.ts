import { admit } from "../access/admit";
import type { Context } from "../context";
import type { Beat } from "./pulse";

/** The beats, until the caller's session or token ends. An outage of the database says nothing of that. */
export async function* beatsWhileAdmitted({ pulse, gate, http }: Context, signal?: AbortSignal): AsyncGenerator<Beat> {
  for await (const beat of pulse.beats(signal)) {
    const caller = beat.isDatabaseUp ? await gate.identify(http.headers).catch(() => undefined) : undefined;
    if (caller !== undefined) admit(caller, "viewer");
    yield caller ? beat : { isDatabaseUp: false };
  }
}
