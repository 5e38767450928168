import { HOUR_MS } from "@crawldeck/model/day";
import { isSettled, type PageKind, type Rendering, type Way } from "@crawldeck/model/rendering";

const SAMPLE_EVERY = 100;
const LONGEST_UNCHECKED_MS = 24 * HOUR_MS;
const MOST_MISSES = 4;
const FORGIVEN_AFTER = 20;
const MOST_KINDS = 100;

/** A "check" is rendered to find the way, and a "sample" to see that a trusted way still holds. */
export type Step = Way | "check" | "sample";

export function nextStep(kind: PageKind | undefined, nowMs: number): Step {
  if (!kind || !isSettled(kind)) return "check";
  if (kind.way === "browser") return "browser";
  const isDue = kind.unchecked >= SAMPLE_EVERY >> kind.misses || nowMs - kind.checkedAtMs > LONGEST_UNCHECKED_MS;
  return isDue ? "sample" : kind.way;
}

export function noteUnchecked(kind: PageKind, key: string): void {
  kind.unchecked += 1;
  // With rendering off no sample ever comes, and pages go on while one is rendered.
  kind.uncheckedKeys = [...(kind.uncheckedKeys ?? []), key].slice(-2 * SAMPLE_EVERY);
}

/** The kind after one of its pages was rendered. `way` is the cheapest that would have read that page right. */
export function afterRendering(
  kind: PageKind | undefined,
  { way, isProduct, isSample }: { way: Way; isProduct: boolean; isSample: boolean },
  nowMs: number,
): PageKind {
  const isSame = kind?.way === way;
  const streak = isSame ? kind.streak + 1 : 1;
  const change = isSample ? (isSame ? -Number(streak % FORGIVEN_AFTER === 0) : 1) : 0;
  const misses = Math.max(0, Math.min(MOST_MISSES, (kind?.misses ?? 0) + change));
  return { way, isProduct: isProduct || (kind?.isProduct ?? false), streak, misses, unchecked: 0, checkedAtMs: nowMs };
}

/** With that kind, and without those that were checked longest ago where there are too many. */
export function withKind(kinds: Rendering["kinds"], name: string, kind: PageKind): Rendering["kinds"] {
  const all = Object.entries({ ...kinds, [name]: kind }).sort(
    ([, one], [, other]) => other.checkedAtMs - one.checkedAtMs,
  );
  return Object.fromEntries(all.slice(0, MOST_KINDS));
}

/** Product pages must earn their way again. What they have missed is remembered. */
export function distrusting(kinds: Rendering["kinds"], isAffected: (kind: PageKind) => boolean): Rendering["kinds"] {
  return Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [name, isAffected(kind) ? { ...kind, streak: 0 } : kind]),
  );
}
