// An incident's course, from its first members to its end.
import { DAY_MS } from "@crawldeck/model/day";
import type { Trouble } from "@crawldeck/model/product-state";
import { usualShare } from "./company";
import type { Incident, ScreenState, Sighting } from "./state";

const MOST_EXAMPLES = 12;
const PROBES = 3;
const PROBE_GAP = { first: 20, most: 320 };
/** Calm is counted in visits. A new member takes back so many that usual turnover lets it grow, and a break does not. */
const FULL_CALM = 100;
const CALM_PER_MEMBER = 25;

export function openIncident(state: ScreenState, trouble: Trouble, members: readonly Sighting[], last: Sighting): void {
  const { visits } = state;
  state.incidents[trouble] = {
    onsetMs: Math.min(...members.map(({ atMs }) => atMs)),
    firedAtMs: last.atMs,
    examples: members.slice(-MOST_EXAMPLES),
    ...(trouble === "one-price" && { price: last.price }),
    peak: Math.max(members.length, waitingIn(state, trouble)),
    recovered: 0,
    lead: 0,
    firstVisit: visits,
    calmFrom: visits,
    probedAt: visits,
    probeGap: PROBE_GAP.first,
  };
  state.pending = state.pending.filter((pending) => pending.trouble !== trouble);
}

export function closeIncident(state: ScreenState, trouble: Trouble): void {
  delete state.incidents[trouble];
  state.recent[trouble] = [];
}

export function joinIncident(state: ScreenState, trouble: Trouble, incident: Incident, sighting: Sighting): void {
  incident.examples = [...incident.examples.slice(1 - MOST_EXAMPLES), sighting];
  incident.peak = Math.max(incident.peak, waitingIn(state, trouble));
  incident.calmFrom = Math.min(state.visits, Math.max(incident.calmFrom, state.visits - FULL_CALM) + CALM_PER_MEMBER);
}

/** A waiting product has been visited again. */
export function noteRevisit(state: ScreenState, trouble: Trouble, outcome: "recovered" | "same"): void {
  const incident = state.incidents[trouble];
  if (!incident) return;
  incident.lead = Math.max(0, Math.min(2 * PROBES, incident.lead + (outcome === "recovered" ? 1 : -1)));
  if (outcome === "recovered") incident.recovered += 1;
}

/** How many of its products to visit now: a few once no more join, ever more seldom, and all when they recover. */
export function takeProbes(state: ScreenState, trouble: Trouble, incident: Incident): number {
  const { visits } = state;
  if (incident.sweptAt !== undefined && visits - incident.sweptAt < 2 * state.known) return 0;
  if (incident.lead >= PROBES) {
    Object.assign(incident, { sweptAt: visits, lead: 0 });
    return state.waiting[trouble];
  }
  const gap = incident.lead > 0 ? PROBES : incident.probeGap;
  if (visits - incident.calmFrom < PROBE_GAP.first || visits - incident.probedAt < gap) return 0;
  Object.assign(incident, { probedAt: visits, probeGap: Math.min(PROBE_GAP.most, 2 * incident.probeGap) });
  return PROBES;
}

/** Whether no more products wait than the shop's usual turnover explains. */
export function isIncidentOver(state: ScreenState, trouble: Trouble, incident: Incident, atMs: number): boolean {
  const { known, visits } = state;
  const waiting = waitingIn(state, trouble);
  const daily = 2 * usualShare(state, trouble) * known;
  if (waiting > Math.max(3, 0.02 * known, daily * (1 + (atMs - incident.onsetMs) / DAY_MS))) return false;
  if (waiting <= incident.peak / 4) return true;
  // Real changes join an incident too, and can outnumber the products of a short or a small one.
  if (visits - incident.calmFrom >= Math.min(FULL_CALM, known) && waiting <= 3 * incident.recovered) return true;
  // A few delistings can stand side by side by chance. A whole pass shows that there were no more.
  return visits - incident.firstVisit >= known && waiting <= Math.min(daily + 3, known / 20);
}

/** One price for all is a jump for most, and those wait as jumps. */
function waitingIn({ waiting }: ScreenState, trouble: Trouble): number {
  return waiting[trouble] + (trouble === "one-price" ? waiting.price : 0);
}
