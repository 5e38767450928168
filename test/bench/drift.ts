import type { ShopPlan } from "./drift/simulated-shop";
import { type Break, breakTrial, falseAlarms } from "./drift/trials";

type Trials = ReturnType<typeof breakTrial>[];

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const shown = (value: number) => (value === Infinity ? "never" : Math.round(value).toLocaleString("en"));

/** Half the shops are crawled in hash order and half in category order. */
function trials(count: number, plan: Pick<ShopPlan, "pagesPerDay" | "passMs">, fault: Partial<Break>): Trials {
  return Array.from({ length: count }, (_, seed) =>
    breakTrial(
      { ...plan, seed: 1000 + seed, order: seed % 2 === 0 ? "hash" : "category" },
      { kept: 68 / 98, healthyDays: 7, brokenDays: 2, ...fault },
    ),
  );
}

const byDetector = (runs: Trials, cell: (results: Trials[number]["results"]) => string) =>
  [0, 1, 2].map((i) => cell(runs.map(({ results }) => results[i])));
const medianPages = (runs: Trials) => byDetector(runs, (results) => shown(median(results.map(({ pages }) => pages))));
const howMany = <T>(items: T[], test: (item: T) => boolean) => `${items.filter(test).length} of ${items.length}`;

function healthy(pagesPerDay: number, order: ShopPlan["order"], seriesDays: number, passMs?: number): string[] {
  const crawl = `${shown(pagesPerDay)} pages a day${passMs ? " in a burst" : ""}, ${order} order`;
  const rates = falseAlarms({ pagesPerDay, order, passMs }, seriesDays, 50);
  return [
    `Healthy, ${crawl}: false alarms per 1,000 of ${shown(seriesDays)} series-days`,
    ...rates.map((rate) => rate.toFixed(1)),
  ];
}

function* rows(isFull: boolean): Generator<string[]> {
  const burstMs = 17 * 60_000;
  const third = trials(40, { pagesPerDay: 2000 }, {});
  yield ["98% to 68%, 2,000 pages a day: median pages to alert", ...medianPages(third)];
  yield [
    "The same: median error of the onset, in pages",
    shown(median(third.map((run) => run.onsetErrorPages))),
    "",
    "",
  ];
  yield ["98% to 90%: median pages to alert", ...medianPages(trials(40, { pagesPerDay: 2000 }, { kept: 90 / 98 }))];
  const collapse = trials(10, { pagesPerDay: 20_000 }, { kept: 0, healthyDays: 3, brokenDays: 1 });
  yield [
    "98% to 0%, 20,000 pages a day: most minutes to alert",
    ...byDetector(collapse, (results) => shown(Math.max(...results.map(({ minutes }) => minutes)))),
  ];
  const burst = trials(20, { pagesPerDay: 2000, passMs: burstMs }, { brokenDays: 1 });
  yield [
    "98% to 68%, 2,000 pages in one 17-minute burst a day: alerts within the burst",
    ...byDetector(burst, (results) => howMany(results, ({ minutes }) => minutes < 17)),
  ];
  yield [
    "98% to 68%, left unfixed: still firing on day 20",
    ...byDetector(trials(10, { pagesPerDay: 2000 }, { brokenDays: 20 }), (results) =>
      howMany(results, (r) => r.firingOnLastDay),
    ),
  ];
  const brand = trials(20, { pagesPerDay: 2000 }, { kept: 0, segment: "brand:24" });
  yield ["A brand with 1% of the pages loses every price: median pages to alert", ...medianPages(brand)];
  yield ["The same: the alert names the brand", howMany(brand, ({ named }) => named), "", ""];
  yield [
    "98% to 68%, 100 pages a day: median hours to alert",
    ...byDetector(trials(40, { pagesPerDay: 100 }, { brokenDays: 5 }), (results) =>
      shown(median(results.map(({ minutes }) => minutes / 60))),
    ),
  ];
  yield healthy(100, "hash", 10_000);
  yield healthy(2000, "hash", 5000);
  yield healthy(2000, "category", 5000);
  yield healthy(2000, "hash", isFull ? 5000 : 1000, burstMs);
  yield healthy(20_000, "hash", isFull ? 5000 : 500);
  yield healthy(20_000, "category", isFull ? 5000 : 500);
}

/**
 * Drives the product's drift detector, and two common ones, through simulated shops. The seeds are fixed.
 * With DRIFT_BENCH=short, the last three rows get fewer healthy days, which saves about two minutes.
 */
export async function run() {
  console.log("| Case | Crawldeck | Fixed threshold | Rolling z-test |\n| --- | --- | --- | --- |");
  for (const row of rows(process.env.DRIFT_BENCH !== "short")) console.log(`| ${row.join(" | ")} |`);
}
