import type { CurrentProduct } from "../catalogue/current-product";
import type { UrlKey } from "../url/url-key";

/** A stretch of one product's history that the catalogue leaves out. Both ends are included. */
export interface Span {
  key: UrlKey;
  fromMs: number;
  toMs: number;
}

export function isBelieved(atMs: number, row: CurrentProduct | undefined, spans: readonly Span[]): boolean {
  const isSuspect = row?.suspicion && atMs >= row.suspicion.sinceMs;
  return !isSuspect && !spans.some(({ fromMs, toMs }) => fromMs <= atMs && atMs <= toMs);
}

/** The spans without these moments, which the operator has vouched for. */
export function withoutMoments(spans: readonly Span[], moments: readonly number[]): Span[] {
  return moments.reduce(
    (kept: Span[], atMs) =>
      kept.flatMap((span) =>
        atMs < span.fromMs || atMs > span.toMs
          ? span
          : [
              { ...span, toMs: atMs - 1 },
              { ...span, fromMs: atMs + 1 },
            ].filter(({ fromMs, toMs }) => fromMs <= toMs),
      ),
    [...spans],
  );
}

/** A page that is gone is looked for after 1, 2, 4 and then every 7 periods. */
export function periodsUntilVisit({ suspicion, goneAtMs }: CurrentProduct, nowMs: number, periodMs: number): number {
  if (suspicion || goneAtMs === null) return 1;
  const periodsGone = (nowMs - goneAtMs) / periodMs;
  return periodsGone < 0.5 ? 1 : periodsGone < 2.5 ? 2 : periodsGone < 6.5 ? 4 : 7;
}
