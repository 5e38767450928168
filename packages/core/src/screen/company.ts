import { DAY_MS } from "@crawldeck/model/day";
import type { Trouble } from "@crawldeck/model/product-state";
import type { ScreenState, Sighting } from "./state";

/** The known products whose visits a suspect waits for, and as many more as it takes when a few others are odd too. */
export const COMPANY = 70;
export const WIDER_COMPANY = 300;

const MOST_VISITS = 600;
const MOST_SIGHTINGS = 120;
/** Evidence is a log-likelihood ratio against the shop's usual share of the trouble. */
const INCIDENT_EVIDENCE = 11.5;
const ODD_EVIDENCE = 5;

/** The usual share of visits in a day until more is learnt, and the least number and share that make an incident. */
const LIMITS: Record<Trouble, { usual: number; leastCount: number; leastShare: number }> = {
  price: { usual: 0.0005, leastCount: 4, leastShare: 0.02 },
  missing: { usual: 0.01, leastCount: 4, leastShare: 0.02 },
  "one-price": { usual: 0.005, leastCount: 5, leastShare: 0.05 },
  "sold-out": { usual: 0.05, leastCount: 10, leastShare: 0.6 },
};

export function usualShare({ usual }: ScreenState, trouble: Trouble, ageMs = 0): number {
  // Every change of price is noted, and only those to one price count.
  const learnt = trouble === "one-price" ? 0 : usual[trouble] / (usual.visits + 500);
  return Math.min(0.3, Math.max(learnt, LIMITS[trouble].usual * Math.min(7, Math.max(1, ageMs / DAY_MS))));
}

/** Keeps each product once, in the order of visits, and no further back than one pass. */
export function noteSighting(state: ScreenState, trouble: Trouble, sighting: Sighting): void {
  const all = [...state.recent[trouble].filter(({ key }) => key !== sighting.key), sighting].sort(
    (a, b) => a.visit - b.visit,
  );
  const oldest = sighting.visit - Math.min(MOST_VISITS, Math.max(state.known + all.length, 10));
  state.recent[trouble] = all.filter(({ visit }) => visit > oldest).slice(-MOST_SIGHTINGS);
}

function evidenceOf(count: number, visits: number, usual: number): number {
  const share = Math.min(1, count / visits);
  if (share <= usual) return 0;
  return count * Math.log(share / usual) + (share < 1 ? (visits - count) * Math.log((1 - share) / (1 - usual)) : 0);
}

/** The sightings that make an incident with this one, from its onset on, or null when chance explains them. */
export function incidentAround(state: ScreenState, trouble: Trouble, sighting: Sighting): Sighting[] | null {
  const alike = state.recent[trouble].filter(({ price }) => trouble !== "one-price" || price === sighting.price);
  const { leastCount, leastShare } = LIMITS[trouble];
  const usual = usualShare(state, trouble, sighting.ageMs);
  // A larger shop has more chances to look odd. Products that are gone for now count towards its size.
  const size = state.known + alike.filter(({ reason }) => reason === "not-found").length;
  let best = { evidence: INCIDENT_EVIDENCE + Math.log(Math.max(1, usual * size)), members: null as Sighting[] | null };
  const last = alike.at(-1)?.visit ?? 0;
  for (const [at, { visit }] of alike.entries()) {
    const [count, visits] = [alike.length - at, last - visit + 1];
    const isMostOfShop =
      count >= (trouble === "price" || trouble === "missing" ? 2 : 5) &&
      count > (trouble === "sold-out" ? 0.8 : 0.5) * size &&
      visits <= size;
    if (!isMostOfShop && (count < leastCount || count / visits <= leastShare)) continue;
    const evidence = isMostOfShop ? Number.MAX_SAFE_INTEGER : evidenceOf(count, visits, usual);
    if (evidence <= best.evidence) continue;
    const members = alike.slice(at);
    if (trouble !== "one-price" || hadManyPrices(members)) best = { evidence, members };
  }
  return best.members;
}

/** A sale rounds neighbouring prices to one. A break gives it to cheap and dear products alike. */
function hadManyPrices(members: readonly Sighting[]): boolean {
  const earlier = [...new Set(members.map(({ was }) => Number(was)))];
  return earlier.length >= 4 && Math.max(...earlier) >= 1.5 * Math.min(...earlier);
}

/** Whether there is more trouble near this visit than usual, though not yet an incident. */
export function isInOddCompany(state: ScreenState, trouble: Trouble, visit: number): boolean {
  const near = state.recent[trouble].filter((other) => Math.abs(other.visit - visit) <= COMPANY);
  const usual = usualShare(state, trouble, near.at(-1)?.ageMs);
  return near.length > 1 && evidenceOf(near.length, Math.max(1, Math.min(COMPANY, state.known)), usual) >= ODD_EVIDENCE;
}
