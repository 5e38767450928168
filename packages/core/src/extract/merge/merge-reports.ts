import { FIELDS, type Field, type Product, type Rejection, type Sources, type Strategy } from "../../model/product";
import type { Context } from "../context";
import type { Report, Vote } from "../finding";
import { currenciesOf } from "../values/currency";
import { normalize } from "../values/normalize";
import { detached } from "../values/text";
import { type Ballot, ballotsFor, combined, sourceOf } from "./elect";
import { currencyBallots } from "./elect-currency";
import { nameBallots } from "./elect-name";
import { priceBallots, regularPriceBallots } from "./elect-price";
import { skuBallots } from "./elect-sku";

export type Reports = ReadonlyMap<Strategy, Report>;

const MIN_CONFIDENCE = 0.3;
/** A wrong price is worse than none. */
const MIN_PRICE_CONFIDENCE = 0.4;
const MIN_PRODUCTNESS = 0.5;
const MAX_REJECTIONS = 20;

/** Sorts the findings into those that may vote and those that are refused. */
export function validate(context: Context, reports: Reports): { votes: Vote[]; rejected: Rejection[] } {
  const votes: Vote[] = [];
  const rejected: Rejection[] = [];
  for (const [strategy, { findings }] of reports) {
    for (const finding of findings) {
      const { field, raw } = finding;
      const result = normalize(field, finding.value ?? raw, context.page.baseUrl);
      // A sign such as "$" is not at fault: it is resolved together with its price.
      const isSharedSign = field === "currency" && currenciesOf(raw).length > 1;
      if ("value" in result) votes.push({ ...finding, strategy, value: result.value });
      else if (!isSharedSign) rejected.push({ field, strategy, raw: detached(raw, 200), reason: result.reason });
    }
  }
  return { votes, rejected: rejected.slice(0, MAX_REJECTIONS) };
}

export function isProductPage(reports: Reports, votes: readonly Vote[]): boolean {
  if (votes.some(({ strategy }) => strategy === "rules")) return true;
  const all = [...reports.values()];
  const productness = combined(all.map((report) => report.productness));
  return productness - 0.5 * combined(all.map((report) => report.otherness ?? 0)) >= MIN_PRODUCTNESS;
}

export function mergeReports(
  context: Context,
  reports: Reports,
  votes: readonly Vote[],
): { product: Product; sources: Sources } {
  const sources: Sources = {};
  const prices = priceBallots(context, votes);
  const price = prices.find(({ confidence }) => confidence >= MIN_PRICE_CONFIDENCE);
  const special: Partial<Record<Field, Ballot[]>> = {
    name: nameBallots(votes),
    sku: skuBallots(context, votes),
    price: price ? prices : [],
    regularPrice: regularPriceBallots(votes, price),
    currency: currencyBallots(context.page, votes, price),
  };
  const values = FIELDS.map((field) => {
    const ballots = special[field] ?? ballotsFor(field, votes);
    const [best] = ballots;
    if (!best || best.confidence < MIN_CONFIDENCE) return [field, null];
    sources[field] = sourceOf(best, ballots);
    return [field, best.winner.value];
  });
  const firstOf = <Key extends "categoryPath" | "rating">(key: Key) => {
    const [strategy, report] = [...reports].find(([, each]) => each[key]) ?? [];
    if (strategy) sources[key] = { strategy, confidence: strategy === "dom" ? 0.6 : 0.8 };
    return report?.[key] ?? null;
  };
  const fields: Pick<Product, Field> = Object.fromEntries(values);
  const variants = [...reports.values()]
    .map((report) => report.variants ?? [])
    .reduce((most, each) => (each.length > most.length ? each : most), [])
    .map((variant) => ({ ...variant, currency: variant.currency ?? (variant.price ? fields.currency : null) }));
  return {
    product: { ...fields, categoryPath: firstOf("categoryPath"), rating: firstOf("rating"), variants },
    sources,
  };
}
