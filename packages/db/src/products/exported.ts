import type { Suspicion } from "@crawldeck/core/catalogue/current-product";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { type Product, type Sources, withEveryField } from "@crawldeck/model/product";
import type { ProductState, StateReason } from "@crawldeck/model/product-state";
import { type observations, products } from "../schema/history";

/** An observation, as the commands print it. */
export interface ExportedObservation {
  url: string;
  domain: string;
  observedAt: string;
  product: Product | null;
  sources: Sources;
  extractorVersion: number;
  rulesVersion: number | null;
  /** Since when the product has left the shop. */
  goneAt?: string;
  /** Of a current product, and not of history. Unless it is "current", with its reason and time. */
  state?: ProductState;
  stateReason?: StateReason;
  stateSince?: string;
}

/** What an increment says of a page that a whole export no longer has. */
export interface ExportedRemoval extends Omit<ExportedObservation, "extractorVersion" | "state"> {
  extractorVersion: null;
  state: "removed";
}
export type ExportedRow = ExportedObservation | ExportedRemoval;

type Row = Pick<ExportedObservation, "url" | "product" | "sources" | "extractorVersion" | "rulesVersion"> & {
  observedAt: Date;
};
type ProductRow = Row &
  Pick<typeof products.$inferSelect, "name" | "brand" | "goneAt" | "goneReason"> & {
    suspicion: Pick<Suspicion, "trouble" | "reason" | "sinceMs"> | null;
  };

export function exportedColumns(table: typeof products | typeof observations) {
  const { url, urlKey, observedAt, product, sources, extractorVersion, rulesVersion } = table;
  return { url, urlKey, observedAt, product, sources, extractorVersion, rulesVersion };
}

export const PRODUCT_COLUMNS = {
  ...exportedColumns(products),
  name: products.name,
  brand: products.brand,
  goneAt: products.goneAt,
  goneReason: products.goneReason,
  suspicion: products.suspicion,
};

export function stateOf({ suspicion, goneAt, goneReason }: Pick<ProductRow, "suspicion" | "goneAt" | "goneReason">) {
  if (suspicion) {
    const state: ProductState = suspicion.trouble === "missing" ? "missing" : "held";
    return { state, stateReason: suspicion.reason, stateSince: new Date(suspicion.sinceMs).toISOString() };
  }
  if (!goneAt) return { state: "current" as ProductState };
  return { state: "gone" as ProductState, stateReason: goneReason ?? "not-found", stateSince: goneAt.toISOString() };
}

/** A row whose page yielded nothing keeps its last known name and brand. */
export function toExportedProduct(row: ProductRow, domain?: string): ExportedObservation & { state: ProductState } {
  const { name, brand, goneAt } = row;
  const product =
    row.product ?? (name || brand ? ({ name, brand, variants: [] as Product["variants"] } as Product) : null);
  return {
    ...toExported({ ...row, product }, domain),
    ...(goneAt && { goneAt: goneAt.toISOString() }),
    ...stateOf(row),
  };
}

export function toExportedRemoval(row: { url: string; observedAt: Date; changedAt: Date }): ExportedRemoval {
  return {
    url: row.url,
    domain: domainOf(row.url),
    observedAt: row.observedAt.toISOString(),
    product: null,
    sources: {},
    extractorVersion: null,
    rulesVersion: null,
    state: "removed",
    stateSince: row.changedAt.toISOString(),
  };
}

export function toExported(row: Row, domain = domainOf(row.url)): ExportedObservation {
  const { url, observedAt, product, sources, extractorVersion, rulesVersion } = row;
  return {
    url,
    domain,
    observedAt: observedAt.toISOString(),
    product: withEveryField(product),
    sources,
    extractorVersion,
    rulesVersion,
  };
}
