import { countVisits, weighSighting } from "@crawldeck/core/screen/company";
import { newScreenState } from "@crawldeck/core/screen/state";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { DAY_MS } from "@crawldeck/model/day";
import { seededRandom } from "../drift/simulated-shop";
import { DAILY } from "./simulated-shop";

/**
 * False alarms in healthy days that cost little: only delistings and quadrupled prices reach the test that opens an
 * incident, and the visits between them are only counted.
 */
export function quietFalseAlarms(size: number, days: number, seed: number): number {
  const random = seededRandom(seed);
  const state = { ...newScreenState(), known: size };
  const share = DAILY.turnover + DAILY.quadruples;
  let alarms = 0;
  while (state.visits < size * days) {
    countVisits(state, 1 + Math.floor(Math.log(1 - random()) / Math.log(1 - share)));
    const { visits: visit } = state;
    const trouble = random() * share < DAILY.quadruples ? "price" : "missing";
    const reason = trouble === "price" ? "price-jump" : "no-product";
    if (!weighSighting(state, trouble, { key: String(visit) as UrlKey, visit, atMs: 0, ageMs: DAY_MS, reason }))
      continue;
    alarms++;
    state.recent[trouble] = [];
  }
  return alarms;
}
