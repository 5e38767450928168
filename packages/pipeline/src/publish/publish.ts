import {
  type CurrentProduct,
  changeBetween,
  type Report,
  withAlias,
  withReport,
} from "@crawldeck/core/catalogue/current-product";
import { type PriceRun, pointOf, withPoints } from "@crawldeck/core/catalogue/price-runs";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { RevisedCapture } from "@crawldeck/db/backfills/revise";
import { addChanges, addRemovals, type NewChange } from "@crawldeck/db/changes/add";
import type { Db } from "@crawldeck/db/connect";
import { readReports } from "@crawldeck/db/history/read-reports";
import type { Visit } from "@crawldeck/db/history/record";
import { listPriceRuns } from "@crawldeck/db/prices/list-runs";
import { deletePriceRuns, savePriceRuns } from "@crawldeck/db/prices/save-runs";
import { markTwinCopies, releaseTwinCopies, type TwinMark } from "@crawldeck/db/products/merge-twins";
import { deleteProducts, findProducts, lockCatalogue, saveProducts } from "@crawldeck/db/products/save";

/** What has happened to a domain's history in this transaction. */
export interface News {
  visits?: readonly Visit[];
  /** Observations that a backfill has written or taken back. */
  revised?: { type: "corrected" | "reverted"; captures: readonly RevisedCapture[] };
  /** URLs that turned out to stand for another page, or for their own. */
  aliases?: ReadonlyMap<UrlKey, boolean>;
}

/** The one writer of the catalogue: current products, price history and the change feed. Call it after history is written. */
export async function publish(tx: Db, domainId: number, { visits = [], revised, aliases }: News): Promise<void> {
  const reports = groupByKey(visits.flatMap(reportOf));
  const revisions = groupByKey(revised?.captures ?? []);
  const keys = [...new Set([...reports.keys(), ...revisions.keys(), ...(aliases?.keys() ?? [])])];
  if (keys.length === 0) return;
  await lockCatalogue(tx, domainId);
  const [before, runs] = await Promise.all([
    findProducts(tx, domainId, keys),
    listPriceRuns(tx, domainId, keys, "last"),
  ]);

  // An import may come before visits that showed no product, and so left neither a row nor a run.
  const imported = new Set(visits.flatMap(({ key, capture }) => (capture?.isImported ? key : [])));
  const late = keys.filter((key) => {
    const lastMs = runs.get(key)?.at(-1)?.toMs;
    const isLate = lastMs === undefined ? imported.has(key) : reports.get(key)?.some(({ atMs }) => atMs <= lastMs);
    return isLate || revisions.has(key);
  });
  if (late.length > 0) {
    for (const [key, all] of groupByKey(await readReports(tx, domainId, late))) reports.set(key, all);
    for (const [key, all] of await listPriceRuns(tx, domainId, late, "all")) runs.set(key, all);
    await deletePriceRuns(tx, domainId, late);
  }

  const after = new Map<UrlKey, CurrentProduct>();
  const newRuns = new Map<UrlKey, PriceRun[]>();
  for (const key of keys) {
    const own = reports.get(key)?.toSorted((one, other) => one.atMs - other.atMs) ?? [];
    const stored = withoutUndone(before.get(key) ?? null, revisions.get(key) ?? []);
    const row = own.reduce(withReport, stored);
    const history = withPoints(runs.get(key) ?? [], own.map(pointOf));
    if (own.length > 0 || revisions.has(key)) newRuns.set(key, history);
    // A page that only an undone backfill took for a product.
    if (!row || (!row.product && history.length === 0)) continue;
    const isAlias = aliases?.get(key);
    after.set(key, isAlias === undefined ? row : withAlias(row, isAlias));
  }
  await saveProducts(
    tx,
    domainId,
    [...after.values()].filter((row) => row !== before.get(row.key)),
  );
  await deleteProducts(
    tx,
    domainId,
    [...before.keys()].filter((key) => !after.has(key)),
  );
  await savePriceRuns(tx, domainId, newRuns);

  const marks = await markTwinCopies(tx, domainId, keys);
  for (const { domainId: id, key, isAlias } of marks) {
    const row = id === domainId && after.get(key);
    if (row) after.set(key, { ...row, isAlias });
  }
  await addChanges(tx, [
    ...(revised?.captures.map(({ key, url, atMs }) => ({
      type: revised.type,
      domainId,
      key,
      url,
      observedAt: new Date(atMs),
    })) ?? []),
    ...keys.flatMap((key) => changeOf(domainId, before.get(key) ?? null, after.get(key) ?? null)),
    ...marks.filter((mark) => mark.domainId !== domainId).map(changeOfMark),
  ]);
}

/** Tells the feed that a domain's products are about to be deleted, and lists its twin's copies of them instead. */
export async function withdrawDomain(tx: Db, domainId: number): Promise<void> {
  await lockCatalogue(tx, domainId);
  await addRemovals(tx, domainId);
  await releaseTwinCopies(tx, domainId);
}

function reportOf({ key, url, at, observed, capture }: Visit): Report[] {
  const page = { key, url, atMs: at.getTime() };
  if (observed) return [{ ...page, kind: "page", observed }];
  return capture?.kind === "gone" ? [{ ...page, kind: "gone" }] : [];
}

/** The last known name and brand must not be those of a revision that is taken back. */
function withoutUndone(row: CurrentProduct | null, revisions: readonly RevisedCapture[]): CurrentProduct | null {
  if (!row || revisions.length === 0) return row;
  const kept = (field: "name" | "brand") =>
    revisions.some(({ undone }) => undone?.[field] === row[field]) ? null : row[field];
  return { ...row, name: kept("name"), brand: kept("brand") };
}

function changeOf(domainId: number, before: CurrentProduct | null, after: CurrentProduct | null): NewChange[] {
  const [type, row] = [changeBetween(before, after), after ?? before];
  return type && row ? [{ type, domainId, key: row.key, url: row.url, observedAt: new Date(row.observedAtMs) }] : [];
}

function changeOfMark({ domainId, key, url, observedAtMs, isAlias }: TwinMark): NewChange {
  return { type: isAlias ? "removed" : "added", domainId, key, url, observedAt: new Date(observedAtMs) };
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
