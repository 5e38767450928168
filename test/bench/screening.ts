import { quietFalseAlarms } from "./screening/quiet-days";
import { type Outcome, type Plan, Year } from "./screening/year";

/** The years of each kind for each way to crawl, and the quiet days. */
const SIZES = [
  { size: 100, years: 30, quietDays: 500_000 },
  { size: 1000, years: 3, quietDays: 300_000 },
  { size: 5000, years: 1, quietDays: 100_000 },
  { size: 20_000, years: 1, quietDays: 40_000 },
];

/** The largest shop takes most of the time, so its daily crawl gets only one round of every kind of sale. */
const daysOf = (size: number, mode: Plan["mode"]) => (size === 20_000 && mode === "pass" ? 120 : 365);

const shown = (value: number) => value.toLocaleString("en");
const sum = <Item>(items: readonly Item[], count: (item: Item) => number) =>
  items.reduce((all, item) => all + count(item), 0);
const outOf = (part: number, whole: number) => `${shown(part)} of ${shown(whole)}`;
const total = (years: Year[], name: keyof Year["counts"]) => sum(years, ({ counts }) => counts[name]);
const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

function published(outcomes: Outcome[]): string {
  const keys = outcomes.flatMap(({ published, newcomers, reverted }) =>
    [...published].filter((key) => !newcomers.has(key)).map((key) => reverted.has(key)),
  );
  const all = outOf(
    keys.length,
    sum(outcomes, ({ seen }) => seen.size),
  );
  return keys.length === 0 ? all : `${all}; ${shown(sum(keys, Number))} reverted`;
}

function measure(healthy: Year[], broken: Year[], size: number): Record<string, string> {
  const met = broken.flatMap(({ outcomes }) => outcomes).filter(({ seen }) => seen.size > 0);
  const wide = met.filter(({ seen }) => seen.size >= size / 10);
  const of = (outcomes: Outcome[], ...faults: Outcome["fault"][]) =>
    outcomes.filter(({ fault }) => faults.includes(fault));
  const scaled = of(met, "times-10", "times-100");
  const newcomers = scaled.flatMap(({ newcomers, reverted }) => [...newcomers].map((key) => reverted.has(key)));
  const extra = (years: Year[]) => total(years, "requests") - total(years, "scheduled");
  const narrow = met.filter((each) => !wide.includes(each));
  const breaks = (test: (each: Outcome) => boolean) => outOf(wide.filter(test).length, wide.length);
  return {
    "Wrong prices published": published(of(wide, "times-10", "times-100")),
    "The same, in smaller breaks": published(of(narrow, "times-10", "times-100")),
    "New products published at a wrong price": `${shown(newcomers.length)}; ${shown(sum(newcomers, Number))} reverted`,
    "Shown as gone: redirect, notice or 401": published(of(wide, "maintenance", "chooser", "notice", "401")),
    "Shown as gone: 404": published(of(wide, "404")),
    "Shown as gone, in smaller breaks": published(of(narrow, "maintenance", "chooser", "notice", "401", "404")),
    "Shown as sold out": published(of(wide, "sold-out")),
    "Shown at one price for many": published(of(wide, "one-price")),
    "Breaks with exactly one alert": breaks(({ alerts }) => alerts === 1),
    "Breaks wholly over by the end of the next day": breaks((each) => each.stillWrong === 0 && !each.isStillOpen),
    "Real changes delayed, healthy years": outOf(total(healthy, "delayed"), total(healthy, "changes")),
    "Real changes delayed, broken years": outOf(total(broken, "delayed"), total(broken, "changes")),
    "Extra requests, healthy years": percent(extra(healthy), total(healthy, "scheduled")),
    "Extra requests, broken years": percent(extra(broken), total(broken, "scheduled")),
    "Requests that look for gone products": percent(total(healthy, "lookups"), total(healthy, "scheduled")),
    "False alarms, in domain-days": `${total(healthy, "falseAlarms")} in ${shown(sum(healthy, ({ plan }) => plan.days))}`,
  };
}

function printTable(title: string, columns: Record<string, string>[]): void {
  const rows = [
    [title, ...SIZES.map(({ size }) => `${shown(size)} pages`)],
    ["---", ...SIZES.map(() => "---")],
    ...Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
  ];
  console.log(`${rows.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`);
}

/** Drives the product's screener through simulated years. Its limits were tuned with SCREENING_SEED=1 to 4. */
export async function run() {
  let seed = 1_000_000 * Number(process.env.SCREENING_SEED ?? 5);
  const simulate = (count: number, plan: Omit<Plan, "seed">) =>
    Array.from({ length: count }, () => new Year({ ...plan, seed: seed++ }));
  for (const mode of ["recrawl", "pass"] as const) {
    const columns = SIZES.map(({ size, years }) =>
      measure(
        simulate(years, { size, days: daysOf(size, mode), mode, isBroken: false }),
        simulate(years, { size, days: daysOf(size, mode), mode, isBroken: true }),
        size,
      ),
    );
    printTable(mode === "pass" ? "A daily `crawl`" : "Recrawled", columns);
  }
  printTable(
    "Quiet days",
    SIZES.map(({ size, quietDays }) => ({
      "False alarms, in domain-days": `${quietFalseAlarms(size, quietDays, seed++)} in ${shown(quietDays)}`,
    })),
  );
}
