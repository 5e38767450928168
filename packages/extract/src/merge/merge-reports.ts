import { valueText } from "@crawldeck/model/field-types";
import { customName, definitionOf, type Field, isCustom } from "@crawldeck/model/fields";
import type { Product, Rejection, Sources } from "@crawldeck/model/product";
import { rulesFor } from "@crawldeck/model/rules";
import { type Reports, type Vote, writtenOf } from "../claim";
import type { Context } from "../context";
import { currenciesOf } from "../values/currency";
import { normalize } from "../values/normalize";
import { detached } from "../values/text";
import { type Chosen, chooseVariant } from "../variants/choose-variant";
import { listedVariants, variantReports, votesBeside } from "../variants/variant-votes";
import { type Ballot, ballotsFor, combined, sourceOf } from "./elect";
import { currencyBallots } from "./elect-currency";
import { nameBallots } from "./elect-name";
import { priceBallots, regularPriceBallots } from "./elect-price";
import { skuBallots } from "./elect-sku";

const MIN_CONFIDENCE = 0.3;
/** A wrong price is worse than none. */
const MIN_PRICE_CONFIDENCE = 0.4;
const MIN_PRODUCT_SCORE = 0.5;
const MAX_REJECTIONS = 20;

/** The valid claims, where they are about the product as a whole or about the variant that its record stands for. */
export interface Electorate {
  votes: Vote[];
  rejected: Rejection[];
  chosen: Chosen | null;
}

export function electorateOf(context: Context, reports: Reports): Electorate {
  const general = validate(context, reports);
  const chosen = chooseVariant(context, reports, general.votes);
  if (!chosen) return { ...general, chosen };
  const own = validate(context, variantReports(chosen, general.votes));
  return {
    votes: [...votesBeside(chosen, general.votes, own.votes), ...own.votes],
    rejected: [...general.rejected, ...own.rejected].slice(0, MAX_REJECTIONS),
    chosen,
  };
}

/** Sorts the claims into those that may vote and those that are refused. */
function validate(context: Context, reports: Reports): { votes: Vote[]; rejected: Rejection[] } {
  const votes: Vote[] = [];
  const rejected: Rejection[] = [];
  for (const [strategy, { claims }] of reports) {
    for (const claim of claims) {
      const { field, raw } = claim;
      const { type } = context.fields.find(({ key }) => key === field) ?? definitionOf(field);
      if (strategy !== "rules" && isRulesOnly(context, field)) continue;
      const result = normalize(type, writtenOf(claim), context.page.baseUrl);
      // A sign such as "$" is not at fault: it is resolved together with its price.
      const isSharedSign = field === "currency" && currenciesOf(raw).length > 1;
      if ("value" in result)
        votes.push({ ...claim, strategy, value: valueText(type, result.value), stored: result.value });
      else if (!isSharedSign) rejected.push({ field, strategy, raw: detached(raw, 200), reason: result.reason });
    }
  }
  return { votes, rejected: rejected.slice(0, MAX_REJECTIONS) };
}

export function isProductPage(reports: Reports, votes: readonly Vote[]): boolean {
  if (votes.some(({ strategy, field }) => strategy === "rules" && !definitionOf(field).isOnListings)) return true;
  const all = [...reports.values()];
  const productScore = combined(all.map((report) => report.productScore));
  return productScore - 0.5 * combined(all.map((report) => report.nonProductScore ?? 0)) >= MIN_PRODUCT_SCORE;
}

export function mergeReports(context: Context, { votes, chosen }: Electorate): { product: Product; sources: Sources } {
  const sources: Sources = {};
  const prices = priceBallots(context, votes);
  const price = prices.find(({ confidence }) => confidence >= MIN_PRICE_CONFIDENCE);
  const special: Partial<Record<Field, Ballot[]>> = {
    name: nameBallots(votes),
    sku: skuBallots(context, votes),
    price: price ? prices : [],
    regularPrice: regularPriceBallots(votes, price),
    currency: isRulesOnly(context, "currency") ? undefined : currencyBallots(context.page, votes, price),
    images: imagesBallots(votes),
  };
  function elect(field: Field) {
    const ballots = special[field] ?? ballotsFor(field, votes);
    const [best] = ballots;
    if (!best || best.confidence < MIN_CONFIDENCE) return null;
    sources[field] = sourceOf(best, ballots);
    return best.winner.stored;
  }
  const keys = context.fields.map(({ key }) => key);
  const fields = Object.fromEntries(keys.flatMap((key) => (isCustom(key) ? [] : [[key, elect(key)]])));
  const custom = keys.filter(isCustom).map((key) => [customName(key), elect(key)]);
  const own = fields as Pick<Product, "price" | "regularPrice" | "currency" | "availability">;
  const variants = chosen ? listedVariants(chosen, own) : [];
  const product = { ...fields, variants, ...(custom.length > 0 && { custom: Object.fromEntries(custom) }) };
  return { product: product as Product, sources };
}

function isRulesOnly({ rules }: Context, field: Field): boolean {
  return rules !== null && rulesFor(rules, field).some(({ only }) => only);
}

/** Markup often names only the first picture of a gallery, so a longer list is no disagreement. */
function imagesBallots(votes: readonly Vote[]): Ballot[] {
  const size = ({ winner }: Ballot) => (winner.strategy === "rules" ? Number.MAX_VALUE : [winner.stored].flat().length);
  const credible = ballotsFor("images", votes).filter(({ confidence }) => confidence >= MIN_CONFIDENCE);
  return credible.sort((one, other) => size(other) - size(one)).slice(0, 1);
}
