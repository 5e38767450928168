import type { Finding } from "@crawldeck/model/finding";
import { baselineOf } from "./baseline";
import { bestOf, concentrationOf } from "./concentration";
import { between, fillOf } from "./counts";
import type { Runs } from "./segment-runs";
import { type Series, sameSignal } from "./series";

const BRAND = "brand:";
const MOST_BRANDS = 10;

/** The evidence of a series, or null unless it is firing. */
export function findingOf(series: Series, runs: Runs): Finding | null {
  const { check, field, suspicion, outbreak } = series;
  const firing = Object.entries(runs).flatMap(([key, list]) =>
    list.filter((run) => run.firing && sameSignal(run, series)).map((run) => ({ ...run, key })),
  );
  const segment = bestOf(firing);
  const run = firing.find(({ key }) => key === `${segment?.kind}:${segment?.name}`);
  const span = suspicion && outbreak ? { from: suspicion.onset, until: outbreak.until } : run;
  if (!span) return null;
  const concentration = outbreak ? concentrationOf(series) : segment;
  // Within a broken category, a brand that fails is no news of its own.
  const brands = (concentration && concentration.kind !== "brand" ? [] : firing)
    .filter(({ key }) => key.startsWith(BRAND))
    .map(({ key, from }) => ({ name: key.slice(BRAND.length), onsetAtMs: from.atMs }))
    .sort((a, b) => b.onsetAtMs - a.onsetAtMs);
  const since = between(span.from, span.until);
  return {
    check,
    field,
    onsetAtMs: span.from.atMs,
    eligible: since.eligible,
    failed: since.failed,
    fillBefore: fillOf(baselineOf(series)) ?? fillOf(span.from),
    fillSince: fillOf(since),
    concentration,
    brands: brands.slice(0, MOST_BRANDS),
    examples: [...series.examples],
    recovered: false,
  };
}
