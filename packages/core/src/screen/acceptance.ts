// How far the operator's word on an incident reaches.
import { DAY_MS } from "@crawldeck/model/day";
import type { Trouble } from "@crawldeck/model/product-state";
import type { Acceptance, Incident, Sighting } from "./state";
import { factorOf } from "./suspicion";

export function acceptanceOf(trouble: Trouble, incident: Incident, nowMs: number, periodMs: number): Acceptance {
  const factors = incident.examples.map(factorOf);
  return {
    trouble,
    reasons: [...new Set(incident.examples.map(({ reason }) => reason))],
    ...(trouble === "price" && { factors: [Math.min(...factors) / 2, Math.max(...factors) * 2] }),
    price: incident.price,
    onsetMs: incident.onsetMs,
    untilMs: nowMs + 2 * Math.max(periodMs, DAY_MS),
  };
}

/** It covers the same change, in a product that has not been believed since the incident began. */
export function isAccepted(acceptances: readonly Acceptance[], sighting: Sighting): boolean {
  return acceptances.some(({ reasons, factors, price, onsetMs }) => {
    if (sighting.atMs - sighting.ageMs >= onsetMs) return false;
    if (price !== undefined) return price === sighting.price;
    const factor = factorOf(sighting);
    return reasons.includes(sighting.reason) && (!factors || (factor >= factors[0] && factor <= factors[1]));
  });
}
