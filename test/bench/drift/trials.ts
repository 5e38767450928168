import { DAY_MS } from "@crawldeck/model/day";
import { ourDetector, rivalDetectors } from "./detectors";
import { fieldBit, type ShopPlan, SIMULATED_FIELDS, simulatedShop, type Visit } from "./simulated-shop";

const PRICE = fieldBit("price");

function watchedShop(plan: ShopPlan) {
  const shop = simulatedShop(plan);
  const [ours, rivals] = [ourDetector(), rivalDetectors()];
  function crawlDay(day: number, before?: (visit: Visit) => void, after?: (atMs: number) => void) {
    shop.crawlDay(day, (visit, slot, isNew) => {
      before?.(visit);
      ours.see(visit, slot, isNew);
      rivals.see(visit);
      after?.(visit.atMs);
    });
    ours.endDay();
    rivals.endDay();
    after?.(day * DAY_MS + (plan.passMs ?? DAY_MS));
  }
  return { crawlDay, random: shop.random, ours, detectors: [ours, rivals.threshold, rivals.zTest] };
}

/** False alarms of each detector in 1,000 series-days. A shop's first day, which nothing can judge, is not counted. */
export function falseAlarms(plan: Omit<ShopPlan, "seed">, seriesDays: number, daysPerShop: number): number[] {
  const shops = seriesDays / SIMULATED_FIELDS.length / daysPerShop;
  const alarms = [0, 0, 0];
  for (let seed = 0; seed < shops; seed++) {
    const shop = watchedShop({ ...plan, seed });
    for (let day = 0; day <= daysPerShop; day++) shop.crawlDay(day);
    for (const [i, detector] of shop.detectors.entries()) alarms[i] += detector.alarms();
  }
  return alarms.map((count) => (count * 1000) / seriesDays);
}

export interface Break {
  /** The share of prices that still come through. */
  kept: number;
  /** Confines the break to one segment. */
  segment?: string;
  healthyDays: number;
  brokenDays: number;
}

/** Breaks the price partway through a pass, and reports for each detector how long it took and whether it still fires. */
export function breakTrial(plan: ShopPlan, { kept, segment, healthyDays, brokenDays }: Break) {
  const shop = watchedShop(plan);
  const pageMs = (plan.passMs ?? DAY_MS) / plan.pagesPerDay;
  // A shop that is crawled in a burst nearly always breaks between two bursts.
  const breakAtMs = healthyDays * DAY_MS + (plan.passMs ? 0 : shop.random() * DAY_MS * 0.5);
  const results = shop.detectors.map(() => ({ pages: Infinity, minutes: Infinity, firingOnLastDay: false }));
  const lastDayMs = (healthyDays + brokenDays - 1) * DAY_MS;
  let onsetErrorPages = Infinity;
  let named = false;
  let pages = 0;

  function spoil(visit: Visit) {
    if (visit.atMs < breakAtMs) return;
    pages += 1;
    if ((!segment || visit.segments.includes(segment)) && shop.random() >= kept) visit.filled &= ~PRICE;
  }

  function watch(atMs: number) {
    if (atMs < breakAtMs) return;
    for (const [i, result] of results.entries()) {
      if (!shop.detectors[i].isFiring()) continue;
      if (atMs > lastDayMs) result.firingOnLastDay = true;
      if (result.pages !== Infinity) continue;
      result.pages = pages;
      result.minutes = (atMs - breakAtMs) / 60_000;
      const finding = i === 0 ? shop.ours.openPriceLoss() : undefined;
      if (!finding) continue;
      onsetErrorPages = Math.abs(finding.onsetAtMs - breakAtMs) / pageMs;
      named = `${finding.concentration?.kind}:${finding.concentration?.name}` === segment;
    }
  }

  for (let day = 0; day < healthyDays; day++) shop.crawlDay(day);
  for (let day = healthyDays; day < healthyDays + brokenDays; day++) shop.crawlDay(day, spoil, watch);
  return { results, onsetErrorPages, named };
}
