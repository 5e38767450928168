import type { Context } from "../context";
import { type Page, webUrl } from "../page/page";
import { attribute, tagged } from "../page/tree";
import { asPrice } from "../values/amount";
import { parseAvailability } from "../values/availability";
import type { Offer } from "./offer";

const VARIANT_INPUT = /^(id|variant|variant_?id|variation_id|sku|sku_?id)$/i;

/** A test that every offer passes selects none of them. */
function singledOut(offers: readonly Offer[], test: (offer: Offer) => boolean): Offer | undefined {
  const matches = offers.filter(test);
  return matches.length < offers.length ? matches[0] : undefined;
}

/** The offer that the page's address names, by a code in its query or path, or by the offer's own address. */
export function addressedOffer({ url, baseUrl }: Page, offers: readonly Offer[]): Offer | undefined {
  if (!url) return undefined;
  const asked = new Set([...url.searchParams.values(), url.hash.slice(1)]);
  const segments = new Set(
    url.pathname
      .toLowerCase()
      .split(/[/.]/)
      .flatMap((part) => [part, ...part.split(/[-_]/)]),
  );
  const isHere = (offer: Offer) => {
    const own = offer.url ? webUrl(offer.url, baseUrl) : null;
    if (own?.pathname !== url.pathname || own.search === "") return false;
    return [...own.searchParams].every(([key, value]) => url.searchParams.get(key) === value);
  };
  return (
    singledOut(offers, ({ ids }) => ids.some((id) => id.length > 2 && asked.has(id))) ??
    singledOut(offers, isHere) ??
    singledOut(offers, ({ ids }) => ids.some((id) => id.length > 4 && segments.has(id.toLowerCase())))
  );
}

/** The offer that the application's state or the buy form has selected. */
export function selectedOffer({ page, isForeign }: Context, offers: readonly Offer[]): Offer | undefined {
  const controls = [
    ...tagged(page, "option").filter(({ attributeSource }) => /\sselected/i.test(attributeSource)),
    ...tagged(page, "input").filter(
      (input) =>
        VARIANT_INPUT.test(attribute(input, "name") ?? "") &&
        (attribute(input, "type") !== "radio" || attribute(input, "checked") !== null),
    ),
  ];
  const chosen = new Set(controls.flatMap((control) => (isForeign(control) ? [] : attribute(control, "value"))));
  const matches = offers.filter(({ ids }) => ids.some((id) => id.length > 2 && chosen.has(id)));
  return offers.find(({ isSelected }) => isSelected) ?? (matches.length === 1 ? matches[0] : undefined);
}

export function isBuyable({ facts: { availability } }: Offer): boolean {
  return !availability || parseAvailability(availability.value ?? availability.raw) !== "out_of_stock";
}

/** Shops open on the first variant that can be bought, and print its price. */
export function likeliestOffer(context: Context, offers: readonly Offer[]): Offer | undefined {
  const { page, heading, priceTags } = context;
  const priceOf = ({ facts }: Offer) => asPrice(facts.price?.value ?? "0");
  const amounts = new Set(offers.map(priceOf).filter((amount) => amount !== "0.00"));
  const leading = priceTags.find(
    ({ amount, firstText }) => firstText >= (heading?.endText ?? 0) && amounts.has(amount),
  );
  const ranks = offers.map((offer) => {
    const signs = [
      amounts.has(priceOf(offer)),
      priceOf(offer) === leading?.amount,
      context.shownAmounts.has(priceOf(offer)),
      offer.url !== null && webUrl(offer.url, page.baseUrl)?.pathname === page.url?.pathname,
      isBuyable(offer),
    ];
    return signs.reduce((rank, holds) => rank * 2 + Number(holds), 0);
  });
  return offers[ranks.indexOf(Math.max(...ranks))];
}
