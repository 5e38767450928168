// Pages, rows and a small crawl for the tests of this folder.
import { DAY_MS } from "@crawldeck/model/day";
import { type Product, withEveryField } from "@crawldeck/model/product";
import { type StateReason, TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import { type CurrentProduct, type Report, withReport } from "../catalogue/current-product";
import type { CanonicalUrl } from "../url/canonicalize";
import type { UrlKey } from "../url/url-key";
import { Screener } from "./screener";
import { newScreenState } from "./state";

/** How a page differs from the usual one, or why it shows no product. */
export type Shown = Partial<Product> | StateReason;

export const usualPrice = (id: number) => 10 + 3 * id;

export function reportOf(id: number, atMs: number, shown: Shown = {}): Report {
  const page = { key: String(id) as UrlKey, url: `https://shop.example/p/${id}` as CanonicalUrl, atMs };
  if (typeof shown === "string") return { ...page, kind: "absent", reason: shown };
  const usual = { name: `Lamp ${id}`, price: String(usualPrice(id)), currency: "EUR", availability: "in_stock" };
  const product = withEveryField({ variants: [], ...usual, ...shown } as Product);
  return { ...page, kind: "page", observed: { product, sources: {}, extractorVersion: 1, rulesVersion: null } };
}

export const rowOf = (shown: Partial<Product> = {}) => withReport(null, reportOf(0, 0, shown)) as CurrentProduct;

/** A shop that is crawled in passes, with the screener's decisions carried out. */
export class TestCatalogue {
  readonly state = newScreenState();
  readonly rows = new Map<UrlKey, CurrentProduct>();
  readonly reverted = new Set<UrlKey>();
  /** Every price that the catalogue has shown. */
  readonly published = new Set<string | null | undefined>();
  alerts = 0;
  private nowMs = 0;

  constructor(public size: number) {
    this.pass();
  }

  /** Returns the number of requests. */
  pass(show: (id: number) => Shown | undefined = () => ({}), { afterMs = DAY_MS, upTo = this.size } = {}): number {
    this.nowMs += afterMs;
    const queue = Array.from({ length: upTo }, (_, id) => id);
    for (const [at, id] of queue.entries()) {
      const screener = this.screener();
      const wasOpen = this.incidents.length > 0;
      const report = reportOf(id, ++this.nowMs, show(id));
      screener.see(report);
      screener.followRedirect(report.key, null);
      screener.settle(this.nowMs, at === queue.length - 1);
      const { ended, rechecks, hasten, probes, reverted } = screener.decisions;
      for (const { trouble } of ended) for (const key of this.keys(trouble)) screener.reconsider(key);
      const probed = TROUBLES.flatMap((trouble) => this.keys(trouble).slice(0, probes[trouble] ?? 0));
      queue.push(...[...rechecks, ...this.keys().slice(0, hasten), ...probed].map(Number));
      for (const key of reverted.keys()) this.reverted.add(key);
      for (const { product } of this.rows.values()) this.published.add(product?.price);
      if (!wasOpen && this.incidents.length + ended.length > 0) this.alerts += 1;
    }
    return queue.length;
  }

  accept(): void {
    const screener = this.screener();
    for (const trouble of this.incidents) {
      screener.accept(trouble, this.nowMs);
      for (const key of this.keys(trouble)) screener.release(key);
    }
  }

  screener(): Screener {
    return new Screener(this.state, this.rows, { mode: "pass", periodMs: DAY_MS });
  }

  get incidents(): Trouble[] {
    return TROUBLES.filter((trouble) => this.state.incidents[trouble]);
  }

  get counts() {
    const rows = [...this.rows.values()];
    const waiting = rows.filter(({ suspicion }) => suspicion).length;
    return { alerts: this.alerts, waiting, gone: rows.filter(({ goneAtMs }) => goneAtMs !== null).length };
  }

  /** Of the products that wait with this trouble, or of the healthy ones. */
  private keys(trouble?: Trouble): UrlKey[] {
    return [...this.rows.values()]
      .filter(({ suspicion, goneAtMs }) => suspicion?.trouble === trouble && goneAtMs === null)
      .map(({ key }) => key);
  }
}
