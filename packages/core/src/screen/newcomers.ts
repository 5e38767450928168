// A product's first price is believed. If it was found during a break, the recovery corrects it, and is no new break.
import { DAY_MS } from "@crawldeck/model/day";
import type { Report } from "../catalogue/current-product";
import type { Newcomers, ScreenState, Sighting } from "./state";
import { factorOf, isLikeFactor } from "./suspicion";

const MOST_NEWCOMERS = 1000;

export function noteNewcomer(state: ScreenState, { key, atMs }: Report): void {
  const examples = state.incidents.price?.examples;
  if (!examples) return;
  const { keys = [], sinceMs = atMs } = state.newcomers ?? {};
  state.newcomers = { keys: [...keys.slice(1 - MOST_NEWCOMERS), key], sinceMs, examples, lastAtMs: atMs };
}

/** Whether this is a newcomer whose jump is the break's in reverse. It then stops being one. */
export function takeCorrected(newcomers: Newcomers, sighting: Sighting): boolean {
  const isCorrected =
    newcomers.keys.includes(sighting.key) &&
    newcomers.examples.some((example) =>
      example.reason === "currency"
        ? example.detail?.split(" to ").reverse().join(" to ") === sighting.detail
        : example.price === sighting.was || isLikeFactor(factorOf(example), 1 / factorOf(sighting)),
    );
  if (isCorrected) newcomers.keys = newcomers.keys.filter((key) => key !== sighting.key);
  return isCorrected;
}

/** All have been visited again within two periods of the incident's end. */
export function forgetNewcomers(state: ScreenState, nowMs: number, periodMs: number): void {
  if (!state.newcomers) return;
  if (state.incidents.price) state.newcomers.lastAtMs = nowMs;
  else if (nowMs - state.newcomers.lastAtMs > 2 * Math.max(periodMs, DAY_MS)) state.newcomers = null;
}
