import {
  type CurrentProduct,
  changeBetween,
  priceOf,
  type Report,
  toldFields,
  withReport,
} from "@crawldeck/core/catalogue/current-product";
import { type PriceRun, pointOf, runsBefore, withPoints } from "@crawldeck/core/catalogue/price-runs";
import { isBelieved, type Span, withoutMoments } from "@crawldeck/core/screen/disbelief";
import { doubtLate } from "@crawldeck/core/screen/late-visits";
import { keysInPlay, Screener, type Shop } from "@crawldeck/core/screen/screener";
import { newScreenState } from "@crawldeck/core/screen/state";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { RevisedCapture } from "@crawldeck/db/backfills/revise";
import { addChanges, type NewChange } from "@crawldeck/db/changes/add";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { readReports } from "@crawldeck/db/history/read-reports";
import { listPriceRuns } from "@crawldeck/db/prices/list-runs";
import { copyEarlierRuns, deletePriceRuns, type PageRef, savePriceRuns } from "@crawldeck/db/prices/save-runs";
import { markTwinCopies } from "@crawldeck/db/products/merge-twins";
import { deleteProducts, findProducts, lockCatalogue, saveProducts } from "@crawldeck/db/products/save";
import { addSpans, takeSpans } from "@crawldeck/db/screening/disbelieved";
import { countProducts, findScreenState, saveScreenState } from "@crawldeck/db/screening/state";
import { listSuspects } from "@crawldeck/db/screening/suspects";
import { retireMoved } from "@crawldeck/db/urls/revisit";
import { HOUR_MS } from "@crawldeck/model/day";
import { syncScreeningAlerts } from "../alerts/sync-screening";
import { type Merges, mergeHistories } from "./merge-histories";
import { scheduleVisits } from "./schedule-visits";

/** Those beyond it are judged afresh at their next visit. */
const MOST_RECONSIDERED = 200;

/** One change to a domain's catalogue, made in memory and then written whole. */
export class CatalogueEdit {
  /** Products whose row and price history must be worked out again from all that history holds. */
  readonly rebuilt = new Set<UrlKey>();
  /** Visits that are older than their product's newest, and so have not been screened. */
  readonly late: Report[] = [];
  readonly moves = new Map<UrlKey, PageRef>();
  readonly merges: Merges = new Map();
  revised: { type: "corrected" | "reverted"; captures: readonly RevisedCapture[] } = {
    type: "corrected",
    captures: [],
  };
  private readonly before = new Map<UrlKey, CurrentProduct | null>();

  private constructor(
    readonly tx: Db,
    readonly domain: Domain,
    readonly mode: Shop["mode"],
    readonly screener: Screener,
  ) {}

  /** The one way to write current products, price history and the change feed. It holds the shop's lock until the commit. */
  static async run<Result>(
    tx: Db,
    domain: Domain,
    mode: Shop["mode"],
    change: (edit: CatalogueEdit) => Promise<Result>,
  ): Promise<Result> {
    await lockCatalogue(tx, domain.id);
    const state = (await findScreenState(tx, domain.id)) ?? {
      ...newScreenState(),
      ...(await countProducts(tx, domain.id)),
    };
    const wasTroubled = Object.keys(state.incidents).length > 0 || state.barren !== null;
    const screener = new Screener(state, new Map(), { mode, periodMs: domain.settings.freshnessHours * HOUR_MS });
    const edit = new CatalogueEdit(tx, domain, mode, screener);
    const result = await change(edit);
    await edit.write();
    await saveScreenState(tx, domain.id, state);
    await syncScreeningAlerts(tx, domain.id, screener, wasTroubled);
    return result;
  }

  /** Reads the rows that the screener is about to be asked about. */
  async load(keys: Iterable<UrlKey>, { withCompany = false } = {}): Promise<void> {
    const wanted = [...new Set([...keys, ...(withCompany ? keysInPlay(this.screener.state) : [])])].filter(
      (key) => !this.before.has(key),
    );
    if (wanted.length === 0) return;
    const found = await findProducts(this.tx, this.domain.id, wanted);
    for (const key of wanted) this.before.set(key, found.get(key) ?? null);
    for (const [key, row] of found) this.screener.rows.set(key, row);
  }

  private async write(): Promise<void> {
    const { tx, domain, screener, before } = this;
    const runs = await this.workOutHistory();
    screener.endIncidents(Date.now());
    for (const { trouble } of screener.decisions.ended) {
      const left = await listSuspects(tx, domain.id, trouble, MOST_RECONSIDERED);
      await this.load(left);
      for (const key of before.keys())
        if (screener.rows.get(key)?.suspicion?.trouble === trouble) screener.reconsider(key);
    }
    const changed = [...before.keys()].filter((key) => (screener.rows.get(key) ?? null) !== before.get(key));
    const rows = changed.flatMap((key) => screener.rows.get(key) ?? []);
    await saveProducts(tx, domain.id, rows);
    await deleteProducts(
      tx,
      domain.id,
      changed.filter((key) => !screener.rows.has(key)),
    );
    await savePriceRuns(tx, domain.id, runs);
    for (const [key, target] of this.moves) await copyEarlierRuns(tx, { domainId: domain.id, key }, target);
    await mergeHistories(tx, domain.id, this.merges);
    await retireMoved(tx, domain.id, [...this.moves.keys()]);
    await this.tellFeed(changed);
    await scheduleVisits(this, rows);
  }

  /** Brings the rebuilt rows up to date, and returns the runs of prices to save. */
  private async workOutHistory(): Promise<Map<UrlKey, PriceRun[]>> {
    const { tx, domain, screener, rebuilt } = this;
    const { believed, disbelieved, released, reverted } = screener.decisions;
    const reports = groupByKey([...believed, ...released.values()]);
    const runs = await listPriceRuns(tx, domain.id, [...reports.keys()], "last");
    for (const [key, own] of reports) {
      const lastMs = runs.get(key)?.at(-1)?.toMs ?? Number.NEGATIVE_INFINITY;
      if (released.get(key)?.kind === "page" || own.some(({ atMs }) => atMs <= lastMs)) rebuilt.add(key);
    }
    for (const key of reverted.keys()) rebuilt.add(key);
    const spans = disbelieved.filter(({ key }) => !rebuilt.has(key));

    if (rebuilt.size > 0) {
      const keys = [...rebuilt];
      const stored = groupByKey([...(await takeSpans(tx, domain.id, keys)), ...disbelieved]);
      const history = groupByKey(
        await readReports(
          tx,
          domain.id,
          keys.map((key) => ({ key, wholeFromMs: screener.rows.get(key)?.observedAtMs ?? 0 })),
        ),
      );
      const [revisions, late] = [groupByKey(this.revised.captures), groupByKey(this.late)];
      for (const [key, all] of await listPriceRuns(tx, domain.id, keys, "all")) {
        const own = this.vouchFor(key, stored.get(key) ?? [], revisions.get(key) ?? []);
        const listBelieved = () =>
          history.get(key)?.filter(({ atMs }) => isBelieved(atMs, screener.rows.get(key), own)) ?? [];
        if (late.has(key)) own.push(...doubtLate(listBelieved(), new Set(late.get(key)?.map(({ atMs }) => atMs))));
        const seen = listBelieved();
        const visitsMs = [...seen.map(({ atMs }) => atMs), screener.rows.get(key)?.observedAtMs ?? 0];
        const kept = runsBefore(all, reverted.get(key) ?? Number.POSITIVE_INFINITY, visitsMs);
        spans.push(...own);
        runs.set(key, kept);
        // History does not say that a redirect or a refusal was taken for the product's end.
        reports.set(key, [...seen, ...(reports.get(key)?.filter(({ kind }) => kind === "absent") ?? [])]);
        this.rebuild(key, seen, revisions.get(key) ?? [], withPoints(kept, seen.map(pointOf)).length > 0);
      }
      await deletePriceRuns(tx, domain.id, keys);
    }
    await addSpans(tx, domain.id, spans);
    return new Map([...reports].map(([key, own]) => [key, withPoints(runs.get(key) ?? [], own.map(pointOf))]));
  }

  /** A backfill or an undo that changes an offer is the operator's word for it. Returns the spans that still hold. */
  private vouchFor(key: UrlKey, spans: readonly Span[], revisions: readonly RevisedCapture[]): Span[] {
    const moments = revisions.flatMap(({ atMs, changesOffer }) => (changesOffer ? atMs : []));
    const [row, newest] = [this.screener.rows.get(key), Math.max(...moments)];
    if (!row?.suspicion || newest < row.suspicion.sinceMs) return withoutMoments(spans, moments);
    const { sinceMs, lastAtMs } = row.suspicion;
    this.screener.put({ ...row, suspicion: newest < lastAtMs ? { ...row.suspicion, sinceMs: newest + 1 } : null });
    return withoutMoments([...spans, { key, fromMs: sinceMs, toMs: newest }], moments);
  }

  private rebuild(
    key: UrlKey,
    history: readonly Report[],
    revisions: readonly RevisedCapture[],
    hasPrices: boolean,
  ): void {
    const { screener } = this;
    const stored = screener.rows.get(key) ?? null;
    // The last known name, brand and price must not be those of a revision that is taken back.
    const kept = (field: "name" | "brand") =>
      revisions.some(({ undone }) => undone?.[field] === stored?.[field]) ? null : (stored?.[field] ?? null);
    const row = history.reduce(
      withReport,
      stored && revisions.length > 0 ? { ...stored, name: kept("name"), brand: kept("brand"), prior: null } : stored,
    );
    // A page that only an undone backfill took for a product.
    if (!row || (!row.product && !hasPrices)) screener.drop(key);
    else if (revisions.length === 0 || row.product?.price) screener.put(row);
    else {
      const priced = history.findLast((report) => report.kind === "page" && report.observed.product?.price);
      screener.put({
        ...row,
        lastPrice: priced?.kind === "page" ? priceOf({ ...row, product: priced.observed.product }) : null,
      });
    }
  }

  private async tellFeed(keys: readonly UrlKey[]): Promise<void> {
    const { tx, domain, screener, revised } = this;
    const marks = keys.length === 0 ? [] : await markTwinCopies(tx, domain.id, keys);
    const ownMarks = new Map(
      marks.flatMap(({ domainId, key, isAlias }) => (domainId === domain.id ? [[key, isAlias] as const] : [])),
    );
    const plain = { previous: null, changedFields: [] };
    const changes = keys.flatMap((key): NewChange[] => {
      const [before = null, saved] = [this.before.get(key), screener.rows.get(key)];
      const after = saved ? { ...saved, isAlias: ownMarks.get(key) ?? saved.isAlias } : null;
      const [change, row] = [changeBetween(before, after), after ?? before];
      if (!change || !row) return [];
      const type = screener.decisions.reverted.has(key) && change === "updated" ? "reverted" : change;
      const fields = before && after && type !== "added" && type !== "removed" ? toldFields(before, after) : [];
      return [
        {
          type,
          domainId: domain.id,
          key,
          url: row.url,
          observedAt: new Date(row.observedAtMs),
          previous: type === "added" ? null : before,
          changedFields: fields,
        },
      ];
    });
    await addChanges(tx, [
      ...revised.captures.map(({ key, url, atMs, changed }) => ({
        ...plain,
        changedFields: changed,
        type: revised.type,
        domainId: domain.id,
        key,
        url,
        observedAt: new Date(atMs),
      })),
      ...changes,
      ...marks
        .filter(({ domainId }) => domainId !== domain.id)
        .map(
          ({ domainId, key, url, observedAtMs, isAlias }): NewChange => ({
            ...plain,
            type: isAlias ? "removed" : "added",
            domainId,
            key,
            url,
            observedAt: new Date(observedAtMs),
          }),
        ),
    ]);
  }
}

function groupByKey<Item extends { key: UrlKey }>(items: readonly Item[]): Map<UrlKey, Item[]> {
  const groups = new Map<UrlKey, Item[]>();
  for (const item of items) {
    const group = groups.get(item.key);
    if (group) group.push(item);
    else groups.set(item.key, [item]);
  }
  return groups;
}
