import { customKey, type Field, type FieldDefinition, isCustom } from "@crawldeck/model/fields";
import type { SegmentKind } from "@crawldeck/model/finding";
import { fieldText, type Product, type Sources, type Strategy } from "@crawldeck/model/product";
import { SUPPLIED_STRATEGY, type Supply } from "@crawldeck/model/supply";

/** For each field that was looked for, the strategy that filled it, or null. */
export type Winners = Partial<Record<Field, Strategy | null>>;
/** The fields whose values are compared with the page's own past. */
export type Values = Partial<Record<Field, string | null>>;
/** Keys such as `brand:Lumen`, for the page's brand, category and URL prefix in that order. */
export type Segments = readonly [string | null, string | null, string | null];

/** What read a page. A change in either is ours, and not the shop's. */
export interface Reader {
  extractorVersion?: number;
  rulesVersion?: number | null;
}

/** What the detector needs of one observation. */
export interface ObservedPage extends Reader {
  url: string;
  atMs: number;
  /** Whether pages come in an order in which any stretch resembles the whole catalogue. */
  shuffled: boolean;
  /** Our extractor and a sender's parser take turns on its domain. */
  hasTwoReaders?: boolean;
  isProduct: boolean;
  soldOut: boolean;
  winners: Winners;
  values: Values;
  variantPrices?: readonly string[];
  segments: Segments;
}

export interface Observation extends Reader {
  url: string;
  atMs: number;
  /** It may lack the bulky values, which no check compares. */
  product: Partial<Product> | null;
  variantPrices?: readonly string[];
  /** The fields that the extraction looked for. */
  sought: readonly Field[];
  sources: Sources;
}

const MAX_TEXT_LENGTH = 120;

const clipped = (text: string | null | undefined) => text?.slice(0, MAX_TEXT_LENGTH).toWellFormed() ?? null;
const segment = (kind: SegmentKind, name: string | null | undefined) => (name ? `${kind}:${clipped(name)}` : null);

/** Up to two leading folders: one alone is often only a language or `/products/`. */
function urlPrefix(url: string): string | undefined {
  return /^[^/]*\/\/[^/?]*((?:\/[^/?]+){1,2}\/)[^/?]/.exec(url)?.[1];
}

/** A sender's parser cannot lose a field that it has never filled, even where our own crawl finds it. */
export function asSought(observation: Observation, supply: Supply | null): Observation {
  const { sought, sources } = observation;
  if (!supply || Object.values(sources).some((source) => source?.strategy !== SUPPLIED_STRATEGY)) return observation;
  const given: Field[] = [...supply.builtInFields, ...supply.customFields.map(customKey)];
  return { ...observation, sought: sought.filter((field) => field in sources || given.includes(field)) };
}

export function toObservedPage(
  observation: Observation,
  tuning: { compared: readonly Field[] },
  shuffled: boolean,
): ObservedPage {
  const { url, atMs, product, variantPrices, sought, sources, extractorVersion, rulesVersion } = observation;
  const [winners, values]: [Winners, Values] = [{}, {}];
  for (const key of sought) winners[key] = sources[key]?.strategy ?? null;
  for (const key of tuning.compared) values[key] = clipped(fieldText(product, key));
  return {
    url,
    atMs,
    extractorVersion,
    rulesVersion,
    shuffled,
    isProduct: product !== null,
    soldOut: product?.availability === "out_of_stock" || product?.availability === "discontinued",
    winners,
    values,
    variantPrices,
    segments: [
      segment("brand", product?.brand),
      segment("category", product?.categoryPath?.slice(0, 2).join(" › ")),
      segment("prefix", urlPrefix(url)),
    ],
  };
}

/** Whether the page counts towards the field's fill rate. One that has lost its product lacks whatever it had. */
export function isCounted(field: FieldDefinition, page: ObservedPage, had: Winners): boolean {
  const winner = page.winners[field.key];
  if (winner) return true;
  if (page.isProduct) return winner === null && !(page.soldOut && field.needsStock);
  return field.key in had || !isCustom(field.key);
}
