import { domainOf } from "@crawldeck/core/url/domain-of";
import { type Product, type Sources, withEveryField } from "@crawldeck/model/product";
import type { observations, products } from "../schema/history";

/** An observation, as the commands print it. */
export interface ExportedObservation {
  url: string;
  domain: string;
  observedAt: string;
  product: Product | null;
  sources: Sources;
  extractorVersion: number;
  rulesVersion: number | null;
  /** Since when the page answers 404 or 410. */
  goneAt?: string;
}

type Row = Omit<ExportedObservation, "domain" | "observedAt" | "goneAt"> & { observedAt: Date; goneAt?: Date | null };

export function exportedColumns(table: typeof products | typeof observations) {
  const { url, urlKey, observedAt, product, sources, extractorVersion, rulesVersion } = table;
  return { url, urlKey, observedAt, product, sources, extractorVersion, rulesVersion };
}

export function toExported(row: Row, domain = domainOf(row.url)): ExportedObservation {
  const { url, observedAt, product, sources, extractorVersion, rulesVersion, goneAt } = row;
  return {
    url,
    domain,
    observedAt: observedAt.toISOString(),
    product: withEveryField(product),
    sources,
    extractorVersion,
    rulesVersion,
    ...(goneAt && { goneAt: goneAt.toISOString() }),
  };
}
