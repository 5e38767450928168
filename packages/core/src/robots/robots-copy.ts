import type { HttpResponse } from "@crawldeck/model/capture";
import type { Verdict } from "../response/classify-response";
import { type RobotsReading, showsHostAtWork } from "./read-robots-reply";

/** Why a copy may not be what the host wants today. */
export type RobotsDoubt =
  /** These were its rules, and stand-ins have been served since. */
  | { kind: "replaced"; sinceMs: number }
  /** Only a stand-in is known, and the host may be closed. The copy is good for one request. */
  | { kind: "untested"; likeness: string }
  /** The host has been seen at work, so its next answer settles the matter. */
  | { kind: "at-work" };

/** What is obeyed on one host. */
export interface RobotsCopy {
  text: string;
  refreshAt: Date;
  doubt: RobotsDoubt | null;
}

const HOUR_MS = 3_600_000;
const KEPT_MS = 24 * HOUR_MS;
const RETRY_WITH_COPY_MS = 600_000;
/** Longer than any maintenance. After it, the shop is taken to have removed the file. */
const REPLACED_FOR_GOOD_MS = 7 * 24 * HOUR_MS;

/** True while nothing shows whether the host has rules. */
export function isAssumed({ doubt }: RobotsCopy): boolean {
  return doubt !== null && doubt.kind !== "replaced";
}

/** The copy to obey when robots.txt cannot be read. With null, the host's URLs must wait. */
export function copyAfterFailure(before: RobotsCopy | undefined, nowMs: number): RobotsCopy | null {
  if (!before || isAssumed(before)) return null;
  return { text: before.text, refreshAt: new Date(nowMs + RETRY_WITH_COPY_MS), doubt: before.doubt };
}

export function copyAfterReading(before: RobotsCopy | undefined, reading: RobotsReading, nowMs: number): RobotsCopy {
  const copy = (text: string, keptMs: number, doubt: RobotsDoubt | null = null) => ({
    text,
    refreshAt: new Date(nowMs + keptMs),
    doubt,
  });
  if (reading.kind === "rules") return copy(reading.text, KEPT_MS);
  const good = before && !isAssumed(before) ? before : null;
  if (good?.text === "" || before?.doubt?.kind === "at-work") return copy("", HOUR_MS);
  const sinceMs = good?.doubt?.kind === "replaced" ? good.doubt.sinceMs : nowMs;
  return good && nowMs - sinceMs < REPLACED_FOR_GOOD_MS
    ? copy(good.text, RETRY_WITH_COPY_MS, { kind: "replaced", sinceMs })
    : copy("", KEPT_MS, { kind: "untested", likeness: reading.likeness });
}

/** An untested copy is used up by an answer, since the host may have come back with it. Null for any other copy. */
export function copyAfterAnswer(
  before: RobotsCopy | undefined,
  url: string,
  { verdict, response }: { verdict: Verdict; response: HttpResponse },
): RobotsCopy | null {
  if (before?.doubt?.kind !== "untested") return null;
  const isAtWork = showsHostAtWork(url, verdict, response, before.doubt.likeness);
  return { text: "", refreshAt: new Date(0), doubt: isAtWork ? { kind: "at-work" } : before.doubt };
}
