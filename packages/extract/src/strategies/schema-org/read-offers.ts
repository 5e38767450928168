import type { Context } from "../../context";
import { asPrice, shifted } from "../../values/amount";
import { signIn } from "../../values/currency";
import { machineAmount } from "../../values/machine-amount";
import { measureOf } from "../../values/unit-price";
import { type Fact, type Facts, type Offer, present } from "../offer";
import { factAt, listAt, type Thing, term, thingsAt } from "./graph";

const GTINS = ["gtin13", "gtin", "gtin12", "gtin14", "gtin8", "ean", "isbn"];
const FORMER_PRICE = /strikethrough|listprice|msrp|srp|regular/;

/** What a product or a variant says of itself. */
export function ownFacts(thing: Thing): Facts {
  const productId = factAt(thing, "productid", "identifier");
  return present({
    name: factAt(thing, "name") ?? optionsName(thing),
    brand: factAt(thing, "brand", "manufacturer"),
    sku:
      factAt(thing, "sku") ??
      (productId && { ...productId, value: productId.raw.replace(/^(sku|mpn|isbn|upc|ean):\s*/i, ""), weight: 0.7 }),
    gtin: factAt(thing, ...GTINS),
    mpn: factAt(thing, "mpn"),
    image: factAt(thing, "image"),
    images: listAt(thing, "image"),
    description: factAt(thing, "description"),
    condition: factAt(thing, "itemcondition"),
  });
}

/** A product's offers, or those of its variants. */
export function offersOf(context: Context, product: Thing): Offer[] {
  const variants = thingsAt(product, "hasvariant").concat(thingsAt(product, "model").filter(hasOffer));
  const offers = variants.flatMap((variant) => {
    const own = { facts: ownFacts(variant), ids: idsOf(variant), url: factAt(variant, "url", "@id")?.raw ?? null };
    const [offer] = directOffers(context, variant);
    if (!offer) return own.facts.sku || own.facts.name ? own : [];
    return { facts: { ...offer.facts, ...own.facts }, ids: [...own.ids, ...offer.ids], url: offer.url ?? own.url };
  });
  return offers.some(({ facts }) => facts.price) || !hasOffer(product) ? offers : directOffers(context, product);
}

/** A variant with no name of its own goes by what sets it apart. */
function optionsName(thing: Thing): Fact | undefined {
  const options =
    thing.owner?.property === "hasvariant"
      ? ["color", "size", "material"].flatMap((key) => factAt(thing, key) ?? [])
      : [];
  return options[0] && { ...options[0], raw: options.map(({ raw }) => raw).join(" / "), weight: 0.3 };
}

export function hasOffer(thing: Thing): boolean {
  return ["offers", "offer", "price", "offerdetails"].some((property) => thing.properties.has(property));
}

function directOffers(context: Context, product: Thing): Offer[] {
  const listed = ["offers", "offer", "offerdetails"]
    .flatMap((property) => thingsAt(product, property))
    .flatMap(numberedItems);
  const offers = listed.flatMap((offer) => {
    const outer = readOffer(context, offer);
    const inner = thingsAt(offer, "offers").map((each) => readOffer(context, each));
    if (!inner.some(({ facts }) => facts.price)) return outer;
    const { currency, availability } = outer.facts;
    return inner.map((each) => ({ ...each, facts: { ...present({ currency, availability }), ...each.facts } }));
  });
  // Microdata often leaves out the offer's own scope, or closes it too early.
  const { price, currency, availability } = readOffer(context, product).facts;
  const loose = present({ price, currency, availability });
  if (offers.length === 0) return price || availability ? [{ facts: loose, ids: [], url: null }] : [];
  const isSecondHand = ({ facts }: Offer) => /used|refurb|damaged/i.test(facts.condition?.raw ?? "");
  const ordinary = offers.every(isSecondHand) ? offers : offers.filter((offer) => !isSecondHand(offer));
  return ordinary.slice(0, 1000).map((offer) => ({ ...offer, facts: { ...loose, ...offer.facts } }));
}

/** PHP writes a list with gaps as an object whose keys are numbers. */
function numberedItems(thing: Thing): Thing[] {
  const items = [...thing.properties.keys()].flatMap((key) => (/^\d+$/.test(key) ? thingsAt(thing, key) : []));
  return items.length > 0 && !thing.properties.has("price") ? items : [thing];
}

function readOffer(context: Context, offer: Thing): Offer {
  const specifications = thingsAt(offer, "pricespecification").filter(isForEveryone);
  const isFormer = (each: Thing) => FORMER_PRICE.test(term(factAt(each, "pricetype")?.raw ?? ""));
  const withTax = (each: Thing) => Number(factAt(each, "valueaddedtaxincluded")?.raw === "true");
  const [current] = specifications.filter((each) => !isFormer(each)).sort((a, b) => withTax(b) - withTax(a));
  const former = specifications.find(isFormer);
  const low = factAt(offer, "lowprice");
  const isRange = low?.raw !== (factAt(offer, "highprice") ?? low)?.raw;
  const price =
    nonZero(factAt(offer, "price")) ??
    (current && factAt(current, "price", "minprice")) ??
    (low && { ...low, weight: isRange ? 0.7 : 1 }) ??
    factAt(offer, "price");
  const sign = price && signIn(price.raw);
  const currency =
    factAt(offer, "pricecurrency", "currency") ??
    specifications.flatMap((each) => factAt(each, "pricecurrency") ?? [])[0] ??
    (sign ? { ...price, raw: sign, value: undefined } : undefined);
  const [item] = thingsAt(offer, "itemoffered");
  const { name, sku, gtin, mpn, condition } = { ...(item && ownFacts(item)), ...ownFacts(offer) };
  const facts = present({
    name,
    sku,
    gtin,
    mpn,
    condition,
    price: amount(context, price ?? (former && factAt(former, "price")), currency?.raw),
    regularPrice: amount(context, former && factAt(former, "price"), currency?.raw),
    unitPrice: thingsAt(offer, "pricespecification")
      .map((each) => unitPriceOf(context, each))
      .find(Boolean),
    currency,
    availability: factAt(offer, "availability"),
    seller: factAt(offer, "seller"),
  });
  return { facts, ids: idsOf(offer), url: factAt(offer, "url")?.raw ?? null };
}

/** With a `valueReference`, the price is that of the pack, and the reference is the measure to compare by. */
function unitPriceOf({ shownAmounts }: Context, specification: Thing): Fact | undefined {
  const [pack] = thingsAt(specification, "referencequantity");
  const price = factAt(specification, "price");
  if (!pack || !price || specification.properties.has("validformembertier") || factAt(specification, "pricetype"))
    return undefined;
  const [base = pack] = thingsAt(pack, "valuereference");
  const sizeOf = (quantity: Thing) => Number(factAt(quantity, "value")?.raw ?? 1);
  const unitOf = (quantity: Thing) => measureOf(factAt(quantity, "unitcode", "unittext")?.raw ?? "");
  const [amount, unit] = [machineAmount(price.raw, shownAmounts), unitOf(base)];
  if (!amount || !unit || unit !== unitOf(pack) || !(sizeOf(base) > 0 && sizeOf(pack) > 0)) return undefined;
  const scaled = base === pack ? amount : ((Number(amount) * sizeOf(base)) / sizeOf(pack)).toFixed(2);
  return { ...price, parts: [scaled, sizeOf(base) === 1 ? unit : `${sizeOf(base)} ${unit}`] };
}

function nonZero(fact: Fact | undefined): Fact | undefined {
  return fact && /[1-9]/.test(fact.raw) ? fact : undefined;
}

/** Not a members' price, an instalment, a delivery charge or a price for each kilogram. */
function isForEveryone(specification: Thing): boolean {
  const { properties, types } = specification;
  if (properties.has("validformembertier") || properties.has("billingduration")) return false;
  if (/installment|subscription|downpayment/i.test(factAt(specification, "pricecomponenttype")?.raw ?? ""))
    return false;
  const [quantity] = thingsAt(specification, "referencequantity");
  const unit = quantity && factAt(quantity, "unitcode", "unittext")?.raw;
  return !types.includes("deliverychargespecification") && (!unit || /^(C62|H87|EA|piece)$/i.test(unit));
}

function amount({ shownAmounts, priceTags }: Context, fact: Fact | undefined, currency?: string): Fact | undefined {
  const value = fact?.value ?? (fact && machineAmount(fact.raw, shownAmounts, currency));
  if (!fact || !value) return fact;
  // Themes that forget to format a price print its cents.
  const isInCents =
    /^\d{4,}$/.test(fact.raw) &&
    !shownAmounts.has(asPrice(value)) &&
    priceTags.some(({ amount: shown, raw }) => shown === asPrice(shifted(value, 2)) && /[.,]\d\d\b/.test(raw));
  return { ...fact, value: isInCents ? shifted(value, 2) : value };
}

function idsOf(thing: Thing): string[] {
  const variantId = /[?&]variant(?:_?id)?=([\w-]+)/i.exec(factAt(thing, "url", "@id")?.raw ?? "")?.[1];
  return [variantId, ...["sku", "productid", ...GTINS].map((key) => factAt(thing, key)?.raw)].flatMap((id) => id ?? []);
}
