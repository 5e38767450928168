// One shop's year, and the count of what its catalogue ever showed.
import type { CurrentProduct, Report } from "@crawldeck/core/catalogue/current-product";
import type { Screener } from "@crawldeck/core/screen/screener";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { DAY_MS } from "@crawldeck/model/day";
import type { Product } from "@crawldeck/model/product";
import { seededRandom } from "../drift/simulated-shop";
import { SimulatedCrawl, type Witness } from "./simulated-crawl";
import { type Break, type Item, isHit, reportOf, SimulatedShop } from "./simulated-shop";

const SHARES = [0.1, 0.1, 0.25, 0.5, 0.8, 1];
const [SHORTEST_MS, LONGEST_MS] = [5 * 60_000, 4 * DAY_MS];
/** Half the breaks are of prices, since the target for those needs the largest sample. */
const ROTA = [
  "times-10",
  "maintenance",
  "times-100",
  "404",
  "times-10",
  "one-price",
  "times-10",
  "notice",
  "times-100",
  "sold-out",
  "times-10",
  "401",
  "times-10",
  "chooser",
] as const;

export interface Plan {
  seed: number;
  size: number;
  days: number;
  mode: "recrawl" | "pass";
  isBroken: boolean;
}

/** Each set holds products. */
export interface Outcome extends Break {
  /** Known products that were fetched broken, those of them that the catalogue showed so, and those taken back. */
  seen: Set<UrlKey>;
  published: Set<UrlKey>;
  reverted: Set<UrlKey>;
  /** Products that were first found while broken. */
  newcomers: Set<UrlKey>;
  alerts: number;
  /** At the end of the day after the recovery: the products that are not right, and whether an alert is open. */
  stillWrong: number;
  isStillOpen: boolean;
}

function breaksOf(days: number, random: () => number): Break[] {
  const breaks: Break[] = [];
  for (let turn = Math.floor(random() * ROTA.length), afterMs = 7 * DAY_MS; ; turn++) {
    const fault = ROTA[turn % ROTA.length];
    const fromMs = afterMs + random() * DAY_MS;
    const toMs = fromMs + SHORTEST_MS * (LONGEST_MS / SHORTEST_MS) ** (random() ** 0.5);
    const share = fault === "sold-out" ? 1 : SHARES[Math.floor(random() * SHARES.length)];
    afterMs = toMs + 3 * DAY_MS;
    if (afterMs > days * DAY_MS) return breaks;
    breaks.push({ fault, share, isOneBrand: random() < 0.5, fromMs, toMs });
  }
}

const offerOf = (product: Product | null) => `${product?.price} ${product?.availability}`;
const ABSENT = "absent";
const shownBy = (row: CurrentProduct) => (row.goneAtMs === null ? offerOf(row.product) : ABSENT);
const saidBy = (report: Report) => (report.kind === "page" ? offerOf(report.observed.product) : ABSENT);

export class Year implements Witness {
  readonly outcomes: Outcome[];
  readonly counts = { changes: 0, delayed: 0, requests: 0, lookups: 0, scheduled: 0, falseAlarms: 0 };
  private readonly crawl: SimulatedCrawl;
  private readonly items = new Map<UrlKey, Item>();
  /** Real changes that have been fetched and are not in the catalogue, by when they are late. */
  private readonly unpublished = new Map<UrlKey, number>();
  /** What each broken page said when it was last fetched. */
  private readonly lies = new Map<UrlKey, string>();
  private readonly isAlerting = { values: false, products: false };
  private latest: Outcome | undefined;
  private upcoming: Outcome | undefined;

  constructor(readonly plan: Plan) {
    const random = seededRandom(plan.seed);
    const sets = () => ({
      seen: new Set<UrlKey>(),
      published: new Set<UrlKey>(),
      reverted: new Set<UrlKey>(),
      newcomers: new Set<UrlKey>(),
    });
    this.outcomes = (plan.isBroken ? breaksOf(plan.days, random) : []).map((each) => ({
      ...each,
      ...sets(),
      alerts: 0,
      stillWrong: 0,
      isStillOpen: false,
    }));
    this.crawl = new SimulatedCrawl(plan.mode, this);
    const shop = new SimulatedShop(plan.size, random);
    for (let day = 0; day < plan.days; day++) {
      const added = day === 0 ? shop.living : shop.beginDay(day);
      for (const item of added) this.items.set(item.key, item);
      // Without screening, a day's requests would be the living products and the newly delisted ones.
      this.counts.scheduled += plan.size + (day === 0 ? 0 : added.length);
      this.upcoming = this.outcomes.find(({ fromMs }) => fromMs >= day * DAY_MS);
      this.crawl.crawlDay(day, added);
      this.endDay((day + 1) * DAY_MS);
    }
  }

  fetch(item: Item, atMs: number): Report {
    const { key } = item;
    if (this.upcoming && atMs >= this.upcoming.fromMs) this.latest = this.upcoming;
    const { latest, counts } = this;
    const row = this.crawl.rows.get(key);
    const isLiving = !("reason" in item.truth);
    counts[isLiving || row?.goneAtMs === null ? "requests" : "lookups"]++;
    const truth = reportOf(item, atMs);
    const report = latest && isHit(latest, item, atMs) ? reportOf(item, atMs, latest.fault) : truth;
    if (latest && report !== truth && saidBy(report) !== saidBy(truth)) {
      // A page that repeats what the catalogue shows already has nothing to publish.
      if (row && !this.lies.has(key) && shownBy(row) === saidBy(report)) return report;
      this.lies.set(key, saidBy(report));
      this.unpublished.delete(key);
      latest[row && !latest.newcomers.has(key) ? "seen" : "newcomers"].add(key);
      return report;
    }
    const isSame = truth.kind === "page" && row?.product === truth.observed.product && row.goneAtMs === null;
    if (!this.lies.delete(key) && row && !isSame && !this.unpublished.has(key) && shownBy(row) !== saidBy(truth)) {
      counts.changes++;
      this.unpublished.set(key, this.plan.mode === "pass" ? (Math.floor(atMs / DAY_MS) + 1) * DAY_MS : atMs + DAY_MS);
    }
    return truth;
  }

  committed({ state, decisions }: Screener, reports: readonly Report[], atMs: number): void {
    for (const { key } of reports) this.look(key, atMs);
    for (const key of decisions.released.keys()) this.look(key, atMs);
    for (const key of decisions.reverted.keys()) this.latest?.reverted.add(key);
    const { missing, price, "one-price": onePrice, "sold-out": soldOut } = state.incidents;
    this.noteAlert(
      "products",
      Boolean(missing),
      decisions.ended.some(({ trouble }) => trouble === "missing"),
      atMs,
    );
    this.noteAlert(
      "values",
      Boolean(price ?? onePrice ?? soldOut),
      decisions.ended.some(({ trouble }) => trouble !== "missing"),
      atMs,
    );
  }

  private look(key: UrlKey, atMs: number): void {
    const [lie, lateAtMs] = [this.lies.get(key), this.unpublished.get(key)];
    const row = lie === undefined && lateAtMs === undefined ? undefined : this.crawl.rows.get(key);
    if (!row) return;
    if (lie === shownBy(row) && !row.suspicion) this.latest?.published.add(key);
    if (lateAtMs === undefined || row.suspicion) return;
    if (atMs > lateAtMs) this.counts.delayed++;
    this.unpublished.delete(key);
  }

  private noteAlert(subject: "values" | "products", isOpen: boolean, hasEnded: boolean, atMs: number): void {
    if (!this.isAlerting[subject] && (isOpen || hasEnded)) {
      if (this.latest && atMs < this.latest.toMs + 3 * DAY_MS) this.latest.alerts++;
      else this.counts.falseAlarms++;
    }
    this.isAlerting[subject] = isOpen;
  }

  private endDay(endMs: number): void {
    for (const [key, lateAtMs] of this.unpublished) {
      if (lateAtMs > endMs) continue;
      this.counts.delayed++;
      this.unpublished.set(key, Number.POSITIVE_INFINITY);
    }
    const { latest } = this;
    if (!latest || Math.floor((endMs - latest.toMs) / DAY_MS) !== 1) return;
    latest.isStillOpen = this.isAlerting.values || this.isAlerting.products;
    for (const key of [...latest.seen, ...latest.newcomers]) {
      const suspicion = this.crawl.rows.get(key)?.suspicion;
      const isDelisted = "reason" in (this.items.get(key)?.truth ?? {});
      if (!isDelisted && (this.lies.has(key) || (suspicion && suspicion.sinceMs < endMs - DAY_MS))) latest.stillWrong++;
    }
  }
}
