import { DAY_MS } from "@crawldeck/model/day";
import type { Example } from "@crawldeck/model/finding";
import { dayNumber, smoothedShare } from "./baseline";
import { sumOf } from "./counts";
import type { ObservedPage } from "./observed-page";
import { isFiring, newSuspicion, type Series } from "./series";
import { startOutbreak } from "./shop-wide";
import { type DriftState, shopSize } from "./state";
import type { Tuning } from "./tuning";

/** A larger shop gives the blocks enough pages. */
const LARGEST_SHOP = 500;
const MOST_FOLLOWED = 40;
const LEAST_PAGES = 5;
const LEAST_VISITS = 3;
/** Of the share that the sensitivity looks for. The shop's size is only known from above. */
const LEAST_OF_SHIFT = 0.7;
/** A field that comes and goes more often than this is missed three times running by chance. */
const MOST_USUAL_SHARE = 0.1;

/**
 * A small shop has too few pages for a share to prove anything before the baseline has learnt it. So each page that
 * loses the field is followed, and the series fires when enough of them stay without it. `failure` is null for a page
 * that has it again. `series` has already counted the visit.
 */
export function followLoss(
  series: Series,
  failure: Example | null,
  isRepeat: boolean,
  { state, tuning, visit }: { state: DriftState; tuning: Tuning; visit: ObservedPage },
): void {
  const oldestMs = visit.atMs - tuning.baselineDays * DAY_MS;
  const known = series.losses?.find(({ example }) => example.url === visit.url);
  series.losses = series.losses?.filter((loss) => loss !== known && loss.from.atMs >= oldestMs) ?? [];
  // A page that shows no product at all may have left the shop, which is for screening to say.
  if (!failure || !visit.isProduct || isFiring(series) || (isRepeat && !known)) return;
  const size = shopSize(state, series);
  if (size > LARGEST_SHOP || series.losses.length >= MOST_FOLLOWED) return;
  const { pages, filled, eligible, failed } = series.total;
  const from = known?.from ?? {
    pages: pages - 1,
    filled,
    eligible: eligible - 1,
    failed: failed - 1,
    atMs: visit.atMs,
  };
  series.losses.push({ from, visits: (known?.visits ?? 0) + 1, example: failure });

  const lasting = series.losses
    .filter((loss) => loss.visits >= LEAST_VISITS && loss.example.atMs - loss.from.atMs >= 2 * tuning.confirmMs)
    .reverse();
  const [onset] = lasting.map((loss) => loss.from).sort((a, b) => a.eligible - b.eligible);
  if (!onset || lasting.length < Math.max(LEAST_PAGES, LEAST_OF_SHIFT * tuning.shift * size)) return;
  const before = sumOf(series.days.filter(({ day }) => day < dayNumber(onset.atMs)));
  if (Math.max(series.prior, smoothedShare(before)) > MOST_USUAL_SHARE) return;

  const evidence = { score: tuning.threshold, peak: tuning.threshold, peakAtMs: visit.atMs };
  const ailing = lasting.length;
  series.suspicion = { ...newSuspicion(onset, onset.atMs), ...evidence, ailing, mostAiling: ailing };
  series.examples = lasting.slice(0, LEAST_PAGES).map(({ example }) => example);
  series.losses = [];
  startOutbreak(series, visit.atMs);
}
