// Whether the recent visits hold more trouble than chance explains.
import { DAY_MS } from "@crawldeck/model/day";
import { TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import type { ScreenState, Sighting } from "./state";
import { factorOf, isLikeFactor } from "./suspicion";

/** The known products whose visits a suspect waits for, and as many more as it takes when a few others are odd too. */
const COMPANY = 70;
const WIDER_COMPANY = 300;

const MOST_VISITS = 600;
const MOST_SIGHTINGS = 120;
/** Evidence is a log-likelihood ratio against the shop's usual share of the trouble. */
const INCIDENT_EVIDENCE = 9.3;
const ODD_EVIDENCE = 4;
/** The onset is the earliest whose evidence is this near the best, since reverting too much only delays it. */
const ONSET_DOUBT = 3;

interface Limits {
  /** The share of a day's visits, until more is learnt. */
  usual: number;
  /** A stretch of visits needs both, and the evidence. */
  leastCount: number;
  leastShare: number;
  /** Five products that are this share of the shop need no evidence, of which a small shop has little to give. */
  shopShare: number;
}

const LIMITS: Record<Trouble, Limits> = {
  price: { usual: 0.0005, leastCount: 4, leastShare: 0.02, shopShare: 0.24 },
  missing: { usual: 0.01, leastCount: 4, leastShare: 0.02, shopShare: 0.24 },
  "one-price": { usual: 0.005, leastCount: 5, leastShare: 0.05, shopShare: 0.5 },
  "sold-out": { usual: 0.05, leastCount: 10, leastShare: 0.6, shopShare: 0.8 },
};

/** Among visits to products that were last seen `ageMs` ago. */
export function usualShare({ usual, recent }: ScreenState, trouble: Trouble, ageMs = 0): number {
  // Every change of price is noted, and only those to one price count. A break must not pass for usual while it is judged.
  const learnt = trouble === "one-price" ? 0 : (usual[trouble] - recent[trouble].length) / (usual.visits + 500);
  return Math.min(0.3, Math.max(learnt, LIMITS[trouble].usual * Math.min(7, Math.max(1, ageMs / DAY_MS))));
}

/** For visits to known products. What is usual fades over some twenty passes. */
export function countVisits(state: ScreenState, count: number): void {
  state.visits += count;
  state.usual.visits += count;
  if (state.usual.visits > 2000 + 20 * state.known)
    for (const key of [...TROUBLES, "visits"] as const) state.usual[key] /= 2;
}

/** Adds it to the recent ones. Returns those that make an incident with it, or null when chance explains them. */
export function weighSighting(state: ScreenState, trouble: Trouble, sighting: Sighting): Sighting[] | null {
  state.usual[trouble] += 1;
  // Each product is kept once, in the order of visits, and no further back than one pass.
  const oldest = sighting.visit - Math.min(MOST_VISITS, Math.max(state.known + state.recent[trouble].length + 1, 10));
  const recent = state.recent[trouble].filter(({ key, visit }) => visit > oldest && key !== sighting.key);
  recent.splice(recent.findLastIndex(({ visit }) => visit <= sighting.visit) + 1, 0, sighting);
  if (recent.length > MOST_SIGHTINGS) recent.shift();
  state.recent[trouble] = recent;

  const alike = trouble === "one-price" ? recent.filter(({ price }) => price === sighting.price) : recent;
  const unjudged = alike.filter(({ visit }) => visit > state.judgedUntil);
  const members = unlikelyStretch(state, trouble, unjudged, sighting.ageMs);
  if (!members) return null;
  state.usual[trouble] = Math.max(0, state.usual[trouble] - members.length);
  if (trouble !== "price") return members;
  // The first products of a break can pass for lone ones. The size of their jump gives them away.
  return alike.filter(
    (one) =>
      members.includes(one) || members.filter((other) => isLikeFactor(factorOf(one), factorOf(other))).length > 1,
  );
}

/** How many other products' visits a suspect at this visit must wait for. */
export function companyWanted(state: ScreenState, trouble: Trouble, visit: number): number {
  const near = state.recent[trouble].filter((other) => Math.abs(other.visit - visit) <= COMPANY);
  const usual = usualShare(state, trouble, near.at(-1)?.ageMs);
  const isOdd = near.length > 1 && evidenceOf(near.length, Math.min(COMPANY, state.known), usual) >= ODD_EVIDENCE;
  return Math.min(state.known - 1, isOdd ? WIDER_COMPANY : COMPANY);
}

function unlikelyStretch(state: ScreenState, trouble: Trouble, sightings: Sighting[], ageMs: number) {
  const { leastCount, leastShare, shopShare } = LIMITS[trouble];
  const usual = usualShare(state, trouble, ageMs);
  // Products that are gone for now count towards the shop's size.
  const size = sightings.reduce((sum, { reason }) => sum + Number(reason === "not-found"), state.known);
  const isHeldAtOnce = trouble === "price" || trouble === "missing";
  const last = sightings.at(-1)?.visit ?? 0;
  const evidence = sightings.map(({ visit }, at) => {
    const count = sightings.length - at;
    const visits = last - visit + 1;
    const isMuchOfShop =
      (count >= 5 && count > Math.max(shopShare, 3 * usual) * size) || (isHeldAtOnce && count >= 2 && count > size / 2);
    const isDense = count >= leastCount && count / visits > leastShare;
    if (!(isMuchOfShop || isDense) || (trouble === "one-price" && !hadManyPrices(sightings.slice(at)))) return 0;
    return isMuchOfShop && visits <= size ? Number.POSITIVE_INFINITY : isDense ? evidenceOf(count, visits, usual) : 0;
  });
  const best = Math.max(0, ...evidence);
  // A larger shop has more chances to look odd.
  if (best <= INCIDENT_EVIDENCE + Math.log(Math.max(20, size))) return null;
  return sightings.slice(evidence.findIndex((each) => each >= best - ONSET_DOUBT));
}

function evidenceOf(count: number, visits: number, usual: number): number {
  const share = Math.min(1, count / visits);
  if (share <= usual) return 0;
  return count * Math.log(share / usual) + (share < 1 ? (visits - count) * Math.log((1 - share) / (1 - usual)) : 0);
}

/** A sale rounds neighbouring prices to one. A break gives it to cheap and dear products alike. */
function hadManyPrices(members: readonly Sighting[]): boolean {
  const earlier = members.map(({ was }) => Number(was)).sort((one, other) => one - other);
  const [low = 0, high = 0] = [earlier[earlier.length >> 2], earlier.at(-1 - (earlier.length >> 2))];
  return new Set(earlier).size >= 4 && high >= 1.4 * low && Math.max(...earlier) >= 2 * Math.min(...earlier);
}
