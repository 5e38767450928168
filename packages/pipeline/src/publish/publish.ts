import { type CurrentProduct, type Report, withAlias } from "@crawldeck/core/catalogue/current-product";
import type { Shop } from "@crawldeck/core/screen/screener";
import { canonicalize } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { addRemovals } from "@crawldeck/db/changes/add";
import type { Db } from "@crawldeck/db/connect";
import { type Domain, findDomainById } from "@crawldeck/db/domains/find";
import { readSeen } from "@crawldeck/db/frontier/admit";
import type { Visit } from "@crawldeck/db/history/record";
import { releaseTwinCopies } from "@crawldeck/db/products/merge-twins";
import { lockCatalogue } from "@crawldeck/db/products/save";
import type { RepairHold } from "@crawldeck/db/repairs/holds";
import { forgetCanonicals } from "@crawldeck/db/urls/revisit";
import { leaversAmong, takeOut } from "./apply-url-rules";
import { CatalogueEdit } from "./edit-catalogue";
import { followMoves } from "./follow-moves";

/** What has happened to a domain's history in this transaction. */
export interface News {
  visits?: readonly Visit[];
  /** Observations that a backfill has written or taken back. */
  revised?: CatalogueEdit["revised"];
  /** What was not believed of the revised products before the repair that is being undone. */
  holds?: readonly RepairHold[] | null;
  /** URLs that turned out to stand for another page, or for their own. */
  aliases?: ReadonlyMap<UrlKey, boolean>;
  /** Visited pages whose rel=canonical names another one. */
  claimants?: ReadonlySet<UrlKey>;
  /** Given by a crawl. One that reads a feed cannot fetch a single product again, and is screened as an import. */
  crawl?: { mode: Shop["mode"]; isIdle: boolean };
}

/** A shop that misses so many known products in a row, all in one way, is down. */
const DOWN_AFTER = 200;

/** Screens the news, and writes what is believed into the catalogue. Call it after history is written. */
export function publish(tx: Db, domain: Domain, { visits = [], revised, holds, aliases, claimants, crawl }: News) {
  const reports = visits.flatMap((visit) => reportOf(visit, domain)).sort((one, other) => one.atMs - other.atMs);
  return CatalogueEdit.run(tx, domain, crawl?.mode ?? "import", async (edit) => {
    const { screener } = edit;
    const revisedKeys = revised?.captures.map(({ key }) => key) ?? [];
    await edit.load([...reports.map(({ key }) => key), ...revisedKeys, ...(aliases?.keys() ?? [])], {
      withCompany: true,
    });
    if (revised) edit.revised = revised;
    for (const key of revisedKeys) edit.rebuilt.add(key);
    for (const { urlKey, row, spans } of holds ?? []) screener.holdAgain(urlKey, row, spans);

    for (const report of reports) {
      const row = screener.rows.get(report.key);
      const isLate = row && report.atMs <= Math.max(row.observedAtMs, row.goneAtMs ?? 0, row.suspicion?.lastAtMs ?? 0);
      // An import may come before visits that showed no product, and so left no row.
      if (isLate || (!row && !crawl)) edit.rebuilt.add(report.key);
      if (isLate) {
        edit.late.push(report);
        continue;
      }
      if (!crawl) screener.seeImported(report);
      else screener.see(report.kind === "page" ? { ...report, namesOtherPage: claimants?.has(report.key) } : report);
      // An import can span days, and a suspect must be judged before its later visits are.
      if (!crawl && row?.suspicion) screener.settle(report.atMs, false);
    }
    // A visit that is not believed cannot make its page an alias.
    const isDoubted = (row?: CurrentProduct) => row && !row.isAlias && (row.suspicion || row.goneAtMs !== null);
    await forgetCanonicals(
      tx,
      domain,
      [...(claimants ?? [])].filter((key) => isDoubted(screener.rows.get(key))),
    );
    for (const [key, isAlias] of aliases ?? (await listReturning(edit, reports))) {
      const row = screener.rows.get(key);
      if (claimants?.has(key) && isDoubted(row)) continue;
      const isProven =
        isAlias ||
        (row?.goneAtMs === null && reports.some((report) => report.key === key && report.atMs === row.observedAtMs));
      if (row && isProven) screener.put(withAlias(row, isAlias));
    }
    // A page may have been in flight when a rule was saved, and an import asks no pattern.
    if (domain.urlRules.hasLearnt || Object.values(domain.settings.urlRules).some((rules) => rules.length > 0))
      await takeOut(edit, leaversAmong(reports.toReversed(), domain));
    await followMoves(edit);
    screener.settle(crawl ? Date.now() : (reports.at(-1)?.atMs ?? 0), crawl?.isIdle ?? reports.length > 0);
    const { rechecks, hasten, probes } = screener.decisions;
    const { alike, incidents } = screener.state;
    return {
      isDown: reports.length > 0 && alike.count >= DOWN_AFTER && incidents.missing !== undefined,
      hasQueued: rechecks.length + hasten + Object.keys(probes).length > 0,
    };
  });
}

/** An imported page stands for itself again, unless the crawl knows its URL as another's. */
async function listReturning({ tx, domain, screener }: CatalogueEdit, reports: readonly Report[]) {
  const keys = reports.flatMap(({ key }) => (screener.rows.get(key)?.isAlias ? key : []));
  const seen = keys.length === 0 ? [] : await readSeen(tx, domain.id, keys);
  const known = new Set(seen.flatMap(({ key, aliasOf }) => (aliasOf ? key : [])));
  return new Map(keys.flatMap((key) => (known.has(key) ? [] : [[key, false] as const])));
}

/** Looks again at redirects to other domains, whose crawls may have got there since. */
export async function reviewMoves(db: Db, domainId: number): Promise<void> {
  const domain = await findDomainById(db, domainId);
  if (domain) await db.transaction((tx) => CatalogueEdit.run(tx, domain, "import", followMoves));
}

/** Tells the feed that a domain's products are about to be deleted, and lists its twin's copies of them instead. */
export async function withdrawDomain(tx: Db, domainId: number): Promise<void> {
  await lockCatalogue(tx, domainId);
  await addRemovals(tx, domainId);
  await releaseTwinCopies(tx, domainId);
}

/** A failure that is retried, such as a 503 or a block, says nothing about the product. */
function reportOf(
  { key, url, at, observed, title, isUnparsed, capture, events }: Visit,
  { urlRules }: Domain,
): Report[] {
  const page = { key, url, atMs: at.getTime() };
  if (observed) return [{ ...page, kind: "page", observed, title, isUnparsed }];
  const absent = { ...page, kind: "absent" } as const;
  const { kind, status = 0 } = capture ?? {};
  if (events[0]?.type === "unlisted") return [{ ...absent, reason: "unlisted" }];
  if (kind === "gone") return [{ ...absent, reason: "not-found" }];
  if (kind === "other" && status !== 206) return [{ ...absent, reason: "no-product" }];
  if (kind === "error" && status < 500 && status !== 408)
    return [{ ...absent, reason: "refused", detail: String(status) }];
  const redirect = events.find((event) => event.type === "redirected");
  const isElsewhere = redirect && canonicalize(redirect.to, urlRules) !== url;
  return isElsewhere ? [{ ...absent, reason: "redirect", detail: redirect.to.slice(0, 2048) }] : [];
}
