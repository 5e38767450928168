import type { Field, Variant } from "../../model/product";
import type { Context } from "../context";
import type { Finding } from "../finding";
import { type Page, webUrl } from "../page/page";
import type { Element } from "../page/tree";
import { asPrice } from "../values/amount";
import { normalize } from "../values/normalize";

export type Fact = Pick<Finding, "raw" | "value" | "path"> & {
  element?: Element;
  /** Scales the strategy's confidence, where this fact is weaker than its others. */
  weight?: number;
};
export type Facts = Partial<Record<Field, Fact>>;

/** One thing that can be bought on the page: the product itself, or one of its variants. */
export interface Offer {
  facts: Facts;
  /** Codes by which an address may select it. */
  ids: string[];
  url: string | null;
  isSelected?: boolean;
}

const MAX_VARIANTS = 500;

/**
 * The findings for a product and the offer that its page stands for. Where nothing selects
 * one of several offers, what differs among them is less certain.
 */
export function offerFindings(
  context: Context,
  product: Facts,
  offers: readonly Offer[],
  element: Element,
  confidence: number,
): Finding[] {
  const addressed = addressedOffer(context.page, offers);
  const selected = offers.length === 1 ? offers[0] : (addressed ?? offers.find(({ isSelected }) => isSelected));
  const offer = selected ?? likeliestOffer(context, offers);
  const facts: Facts = { ...product, ...offer?.facts, name: product.name ?? offer?.facts.name };
  if (!selected || offers.length === 1) {
    for (const field of ["sku", "gtin", "mpn", "image"] as const) facts[field] = product[field] ?? facts[field];
  }
  const currency = facts.currency?.raw ?? null;
  return Object.entries(facts).flatMap(([key, fact]) => {
    if (!fact) return [];
    const field = key as Field;
    const { weight = 1, ...evidence } = fact;
    const isGuess =
      !selected && fact !== product[field] && offers.some((other) => other.facts[field]?.raw !== fact.raw);
    const isAddressed = offers.length > 1 && fact === addressed?.facts[field];
    const scale = isGuess ? (field === "availability" ? 0.85 : 0.65) : isAddressed ? 1.1 : 1;
    return {
      element,
      ...evidence,
      field,
      currency,
      isAddressed,
      confidence: Math.min(0.98, confidence * weight * scale),
    };
  });
}

function addressedOffer(page: Page, offers: readonly Offer[]): Offer | undefined {
  const only = (test: (offer: Offer) => boolean) => {
    const matches = offers.filter(test);
    return matches.length < offers.length ? matches[0] : undefined;
  };
  const { url } = page;
  const asked = new Set([...(url?.searchParams.values() ?? []), url?.hash.slice(1)]);
  const segments = new Set(
    url?.pathname
      .toLowerCase()
      .split(/[/.]/)
      .flatMap((part) => [part, ...part.split(/[-_]/)]),
  );
  const isHere = (offer: Offer) => {
    const own = offer.url ? webUrl(offer.url, page.baseUrl) : null;
    if (!own || !url || own.pathname !== url.pathname || own.search === "") return false;
    return [...own.searchParams].every(([key, value]) => url.searchParams.get(key) === value);
  };
  return (
    only(({ ids }) => ids.some((id) => id.length > 2 && asked.has(id))) ??
    only(isHere) ??
    only(({ ids }) => ids.some((id) => id.length > 4 && segments.has(id.toLowerCase())))
  );
}

/** Shops open on the first variant that can be bought, and print its price. */
function likeliestOffer(context: Context, offers: readonly Offer[]): Offer | undefined {
  const { page, heading, priceTags } = context;
  const amounts = new Set(offers.map(({ facts }) => asPrice(facts.price?.value ?? "0")));
  const leading = priceTags.find(
    ({ amount, firstText }) => firstText >= (heading?.endText ?? 0) && amounts.has(amount),
  )?.amount;
  const rank = ({ facts, url }: Offer) => {
    const amount = facts.price?.value;
    const isPriced = amount !== undefined && amount !== "0";
    const isBuyable = storedValue(context.page, facts, "availability") !== "out_of_stock";
    const signs = [
      isPriced,
      isPriced && asPrice(amount) === leading,
      isPriced && context.shownAmounts.has(asPrice(amount)),
      url !== null && webUrl(url, page.baseUrl)?.pathname === page.url?.pathname,
      isBuyable,
    ];
    return signs.reduce((rank, holds) => rank * 2 + Number(holds), 0);
  };
  const ranks = offers.map(rank);
  return offers[ranks.indexOf(Math.max(...ranks))];
}

/** Offers that differ only in their seller or price are not variants. */
export function variantsOf(page: Page, offers: readonly Offer[]): Variant[] {
  const variants = offers.slice(0, MAX_VARIANTS).map(({ facts }) => ({
    name: storedValue(page, facts, "name"),
    sku: storedValue(page, facts, "sku"),
    gtin: storedValue(page, facts, "gtin"),
    price: storedValue(page, facts, "price"),
    currency: storedValue(page, facts, "currency"),
    availability: storedValue(page, facts, "availability") as Variant["availability"],
  }));
  const identities = new Set(variants.map(({ name, sku, gtin }, at) => [name, sku, gtin, offers[at]?.url].join("\n")));
  return identities.size > 1 ? variants : [];
}

function storedValue(page: Page, facts: Facts, field: Field): string | null {
  const fact = facts[field];
  const result = fact && normalize(field, fact.value ?? fact.raw, page.baseUrl);
  return result && "value" in result ? result.value : null;
}
