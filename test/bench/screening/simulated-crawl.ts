// The pipeline's part, in memory: it fetches, commits, and carries out what the screener decides.
import type { CurrentProduct, Report } from "@crawldeck/core/catalogue/current-product";
import { periodsUntilVisit } from "@crawldeck/core/screen/disbelief";
import { Screener } from "@crawldeck/core/screen/screener";
import { newScreenState } from "@crawldeck/core/screen/state";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { DAY_MS } from "@crawldeck/model/day";
import { TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import type { Item } from "./simulated-shop";

/** The default rate, at which a commit holds two visits. */
const REQUEST_MS = 500;
const VISITS_PER_COMMIT = 2;
const DOWN_AFTER = 200;
const DOWN_HOLD_MS = 30_000;
const MOST_RECONSIDERED = 200;
const GONE_MEMORY_MS = 30 * DAY_MS;

export interface Page {
  item: Item;
  place: number;
  dueMs: number;
  /** The scheduled visit that an earlier one stands in for. */
  replacesMs: number;
  isQueued: boolean;
  goneAtMs: number | null;
}

export interface Witness {
  fetch(item: Item, atMs: number): Report;
  committed(screener: Screener, reports: readonly Report[], atMs: number): void;
}

export class SimulatedCrawl {
  readonly state = newScreenState();
  readonly rows = new Map<UrlKey, CurrentProduct>();
  /** In hash order. */
  private pages: Page[] = [];
  private readonly byKey = new Map<UrlKey, Page>();
  private readonly suspects = new Set<UrlKey>();
  private readonly shop;
  private queue: Page[] = [];
  private head = 0;
  /** The next page whose slot has not come yet today. */
  private cursor = 0;
  private nowMs = 0;

  constructor(
    mode: "recrawl" | "pass",
    private readonly witness: Witness,
  ) {
    this.shop = { mode, periodMs: DAY_MS };
  }

  crawlDay(day: number, added: readonly Item[]): void {
    const [startMs, endMs] = [day * DAY_MS, (day + 1) * DAY_MS];
    this.admit(added, startMs);
    this.nowMs = Math.max(this.nowMs, startMs);
    this.cursor = 0;
    if (this.shop.mode === "pass") {
      this.nowMs += DAY_MS / 4;
      for (const page of this.pages) if (page.dueMs < endMs) this.enqueue(page);
      while (this.head < this.queue.length && !this.commit(startMs));
      return;
    }
    while (this.nowMs < endMs) {
      this.refill(startMs);
      if (this.head === this.queue.length) this.nowMs = startMs + (this.pages[this.cursor]?.place ?? 1) * DAY_MS;
      else if (this.commit(startMs)) this.nowMs += DOWN_HOLD_MS;
    }
    this.refill(startMs);
  }

  private admit(added: readonly Item[], nowMs: number): void {
    this.queue = this.queue.slice(this.head);
    this.head = 0;
    this.pages = this.pages.filter(({ item, isQueued, goneAtMs }) => {
      if (isQueued || nowMs - (goneAtMs ?? nowMs) < GONE_MEMORY_MS || !("reason" in item.truth)) return true;
      this.rows.delete(item.key);
      this.byKey.delete(item.key);
      return false;
    });
    for (const item of added) {
      const page = { item, place: item.place, dueMs: nowMs, replacesMs: 0, isQueued: false, goneAtMs: null };
      this.pages.push(page);
      this.byKey.set(item.key, page);
    }
    this.pages.sort((one, other) => one.place - other.place);
  }

  private refill(startMs: number): void {
    for (; this.cursor < this.pages.length; this.cursor++) {
      const page = this.pages[this.cursor];
      if (startMs + page.place * DAY_MS > this.nowMs) return;
      if (page.dueMs <= this.nowMs + 1) this.enqueue(page);
    }
  }

  private enqueue(page: Page | undefined): void {
    if (!page || page.isQueued) return;
    page.isQueued = true;
    this.queue.push(page);
  }

  /** Returns whether the shop is down. */
  private commit(startMs: number): boolean {
    const { state, rows } = this;
    const screener = new Screener(state, rows, this.shop);
    const visited = this.queue.slice(this.head, this.head + VISITS_PER_COMMIT);
    this.head += visited.length;
    const reports = visited.map((page) => {
      page.isQueued = false;
      this.nowMs += REQUEST_MS;
      return this.witness.fetch(page.item, this.nowMs);
    });
    for (const report of reports) screener.see(report);
    if (state.awaited > 0) for (const { key } of reports) screener.followRedirect(key, null);
    if (this.shop.mode === "recrawl") this.refill(startMs);
    screener.settle(this.nowMs, this.head === this.queue.length);
    for (const page of visited) this.schedule(page);
    this.carryOut(screener);
    this.witness.committed(screener, reports, this.nowMs);
    return state.alike.count >= DOWN_AFTER;
  }

  private schedule(page: Page): void {
    const { item, place } = page;
    const row = this.rows.get(item.key);
    page.goneAtMs = row?.goneAtMs ?? null;
    // A set keeps its order, which is then that of the last visits.
    this.suspects.delete(item.key);
    if (row?.suspicion) this.suspects.add(item.key);
    const isDoubted = row && (row.suspicion || row.goneAtMs !== null);
    const afterMs = isDoubted
      ? this.nowMs + (periodsUntilVisit(row, this.nowMs, DAY_MS) - 1) * DAY_MS
      : Math.max(this.nowMs, page.replacesMs + 1);
    page.replacesMs = 0;
    const offset = this.shop.mode === "pass" ? 0 : place;
    page.dueMs = (Math.floor(afterMs / DAY_MS - offset) + 1 + offset) * DAY_MS;
  }

  private carryOut(screener: Screener): void {
    const { decisions } = screener;
    for (const key of [...decisions.reverted.keys(), ...decisions.released.keys()]) {
      const page = this.byKey.get(key);
      if (page) this.schedule(page);
    }
    for (const { trouble } of decisions.ended)
      for (const { key } of this.waiting(trouble, MOST_RECONSIDERED)) screener.reconsider(key);
    for (const key of decisions.rechecks) this.enqueue(this.byKey.get(key));
    if (decisions.hasten > 0) this.hasten(decisions.hasten);
    for (const trouble of TROUBLES) {
      const count = decisions.probes[trouble];
      if (count) for (const { key } of this.waiting(trouble, count)) this.enqueue(this.byKey.get(key));
    }
  }

  /** Those that have waited longest for a visit come first. */
  private waiting(trouble: Trouble, count: number): CurrentProduct[] {
    const found: CurrentProduct[] = [];
    for (const key of this.suspects) {
      const row = this.rows.get(key);
      if (!row?.suspicion) this.suspects.delete(key);
      else if (row.suspicion.trouble === trouble) found.push(row);
      if (found.length === count) break;
    }
    return found;
  }

  /** A recrawl takes the healthy products that are due soonest, and a pass the first in hash order. */
  private hasten(count: number): void {
    const { pages, nowMs } = this;
    const chosen: Page[] = [];
    for (let step = 0, soon = 0; step < pages.length && soon < count; step++) {
      const page = pages[(this.cursor + step) % pages.length];
      const row = this.rows.get(page.item.key);
      if (!row || row.suspicion || row.goneAtMs !== null || page.isQueued) continue;
      chosen.push(page);
      if (page.dueMs <= nowMs + DAY_MS) soon++;
    }
    for (const page of chosen.sort((one, other) => one.dueMs - other.dueMs).slice(0, count)) {
      if (this.shop.mode === "recrawl") page.replacesMs = Math.min(page.dueMs, nowMs + DAY_MS);
      this.enqueue(page);
    }
  }
}
