// A suspect's wait for its company.
import type { Trouble } from "@crawldeck/model/product-state";
import type { Suspicion } from "../catalogue/current-product";
import type { UrlKey } from "../url/url-key";
import { companyWanted } from "./company";
import type { Pending, ScreenState, Shop } from "./state";

/** A shop that breaks during the last pages of a pass shows it within this many more. */
const LEAST_AFTER = 3;

/** A sender may never again visit more of the shop than this. */
const LEAST_PEERS = 10;

/** `hasten` is how many other products' visits to bring forward, so that the company reaches `wanted`. */
export type Wait = { kind: "alone" } | { kind: "waiting" } | { kind: "hasten"; hasten: number; wanted: number };

/** Starts the product's wait afresh. Its rechecks stay counted, so that a page which never agrees is left in peace. */
export function addPending(state: ScreenState, key: UrlKey, trouble: Trouble, visit: number): Pending {
  const rechecks = state.pending.find((other) => other.key === key)?.rechecks ?? 0;
  const before = Math.max(0, visit - 1 - state.burstFrom);
  const pending = { key, trouble, visit, before, hastenedFor: 0, isAlone: false, rechecks, isRecheckDue: true };
  state.pending = [...state.pending.filter((other) => other.key !== key), pending];
  return pending;
}

/**
 * Captures that we did not fetch come in any order, such as one page's whole history and then the next one's. So the
 * visits around a held price may be of other days, and only those of its own time show that the shop was well.
 */
function lacksPeers({ known, waiting, pending }: ScreenState, peers: number): boolean {
  const odd = pending.filter(({ trouble }) => trouble === "price").length;
  const wanted = Math.min(LEAST_PEERS, known - waiting.price - waiting.missing);
  return peers < Math.max(1, wanted, odd > 3 ? LEAST_PEERS * odd : 0);
}

export function waitOf(
  state: ScreenState,
  { mode, periodMs }: Shop,
  { trouble, visit, before, hastenedFor, peers }: Pending,
  { sinceMs, sightings }: Suspicion,
  { nowMs, isIdle }: { nowMs: number; isIdle: boolean },
): Wait {
  const hasWaited = nowMs - sinceMs >= periodMs;
  if (state.known <= 1) return { kind: hasWaited ? "alone" : "waiting" };
  if (mode === "import" && peers !== undefined && lacksPeers(state, peers)) return { kind: "waiting" };
  const wanted = companyWanted(state, trouble, visit);
  const after = state.visits - visit - (sightings - 1);
  if (after >= wanted || (hasWaited && after > 0)) return { kind: "alone" };
  if (mode === "import") return { kind: isIdle && before + after >= wanted ? "alone" : "waiting" };

  const lacking = Math.max(wanted - before, Math.min(LEAST_AFTER, wanted)) - after;
  const isHastened = hastenedFor >= wanted;
  if (isIdle && (lacking <= 0 || (isHastened && after > 0))) return { kind: "alone" };
  // A missing product does no harm while it waits, and a visit that is brought forward leaves a longer gap after it.
  const isUrgent = mode === "recrawl" ? trouble !== "missing" : isIdle;
  if (!isUrgent || isHastened) return { kind: "waiting" };
  return { kind: "hasten", hasten: mode === "recrawl" ? wanted - after : lacking, wanted };
}
