import type { CurrentProduct } from "@crawldeck/core/catalogue/current-product";
import { canonicalize } from "@crawldeck/core/url/canonicalize";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { type UrlKey, urlKey } from "@crawldeck/core/url/url-key";
import type { Db } from "@crawldeck/db/connect";
import { type Domain, findDomain } from "@crawldeck/db/domains/find";
import { findProducts } from "@crawldeck/db/products/save";
import { followRedirects, listAwaited } from "@crawldeck/db/screening/suspects";
import { CatalogueEdit } from "./edit-catalogue";

const AT_ONCE = 2000;

/** A known product's redirect is a move when it leads to the same product. That is decided once its target has been visited. */
export async function followMoves(edit: CatalogueEdit): Promise<void> {
  const { tx, domain, screener } = edit;
  if (screener.state.awaited === 0) return;
  await edit.load(await listAwaited(tx, domain.id, AT_ONCE));
  const awaited = [...screener.rows.values()]
    .flatMap(({ key, suspicion }) => {
      if (suspicion?.awaitedVisit === undefined) return [];
      const url = canonicalize(suspicion.detail ?? "", domain.urlRules);
      return { key, visit: suspicion.awaitedVisit, host: url && domainOf(url), target: url && urlKey(url) };
    })
    .sort((one, other) => one.visit - other.visit);

  for (const host of new Set(awaited.map((each) => each.host))) {
    const own = awaited.filter((each) => each.host === host);
    const there = host === domain.name ? domain : host && (await findDomain(tx, host));
    if (!there) {
      for (const { key } of own) screener.followRedirect(key, null);
      continue;
    }
    const ends = await followRedirects(tx, there.id, [...new Set(own.flatMap(({ target }) => target ?? []))]);
    const endKeys: UrlKey[] = [...ends.values()].map(({ key }) => key);
    if (there === domain) await edit.load(endKeys);
    const products = there === domain ? screener.rows : await findProducts(tx, there.id, endKeys);
    const abroad: [source: CurrentProduct, target: UrlKey][] = [];
    for (const { key, target } of own) {
      const [end, source] = [target && ends.get(target), screener.rows.get(key)];
      if (!end || end.isQueued || !screener.followRedirect(key, products.get(end.key) ?? null)) continue;
      edit.moves.set(key, { domainId: there.id, key: end.key });
      if (source && there !== domain) abroad.push([source, end.key]);
    }
    if (abroad.length > 0) await screenMovesAt(tx, there, abroad);
  }
}

/** Another host has its own screener, which judges the prices there by their past here. */
function screenMovesAt(tx: Db, there: Domain, moves: readonly [CurrentProduct, UrlKey][]): Promise<void> {
  return CatalogueEdit.run(tx, there, "import", async (edit) => {
    await edit.load(
      moves.map(([, key]) => key),
      { withCompany: true },
    );
    for (const [source, key] of moves) {
      const target = edit.screener.rows.get(key);
      if (target) edit.screener.screenMove(source, target);
    }
  });
}
