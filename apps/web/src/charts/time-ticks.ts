import { DAY_MS } from "@crawldeck/model/day";

const STEPS_MS = [
  ...[10, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * 60_000),
  ...[1, 2, 5, 7, 14, 30].map((days) => days * DAY_MS),
];
const MOST_TICKS = 8;

/** Round moments within a range, for its axis. */
export function timeTicks(fromMs: number, toMs: number, leastStepMs = 0): { ticks: number[]; stepMs: number } {
  const wantedMs = Math.max((toMs - fromMs) / MOST_TICKS, leastStepMs);
  const stepMs = STEPS_MS.find((step) => step >= wantedMs) ?? Math.ceil(wantedMs / DAY_MS) * DAY_MS;
  const ticks = [];
  for (let at = Math.ceil(fromMs / stepMs) * stepMs; at <= toMs; at += stepMs) ticks.push(at);
  return { ticks, stepMs };
}
