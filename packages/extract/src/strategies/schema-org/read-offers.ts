import type { Context } from "../../context";
import { type Fact, type Facts, type Offer, present } from "../offer";
import { inForce } from "../sale-dates";
import { factAt, listAt, type Thing, thingsAt } from "./graph";
import { forSmallestOrder, isForEveryone, priceFacts, termsOf } from "./read-price";

const GTINS = ["gtin13", "gtin", "gtin12", "gtin14", "gtin8", "ean", "isbn"];
/** What a group's variants may differ by. */
const OPTIONS = ["color", "size", "material", "pattern", "suggestedgender"];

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
    const options = optionsOf(variant).map(({ raw }) => raw);
    const own = {
      facts: ownFacts(variant),
      ids: idsOf(variant),
      url: factAt(variant, "url", "@id")?.raw ?? null,
      options,
    };
    const [offer] = directOffers(context, variant);
    if (!offer) return own.facts.sku || own.facts.name ? own : [];
    return {
      facts: { ...offer.facts, ...own.facts },
      ids: [...own.ids, ...offer.ids],
      url: offer.url ?? own.url,
      options,
    };
  });
  return offers.some(({ facts }) => facts.price) || !hasOffer(product) ? offers : directOffers(context, product);
}

/** A variant with no name of its own goes by what sets it apart. */
function optionsName(thing: Thing): Fact | undefined {
  const options = thing.owner?.property === "hasvariant" ? optionsOf(thing) : [];
  return options[0] && { ...options[0], raw: options.map(({ raw }) => raw).join(" / "), weight: 0.3 };
}

function optionsOf(variant: Thing): Fact[] {
  const further = thingsAt(variant, "additionalproperty").slice(0, 5);
  return [...OPTIONS.map((key) => factAt(variant, key)), ...further.map((each) => factAt(each, "value"))].flatMap(
    (fact) => fact ?? [],
  );
}

export function hasOffer(thing: Thing): boolean {
  return ["offers", "offer", "price", "pricespecification", "offerdetails"].some((property) =>
    thing.properties.has(property),
  );
}

function directOffers(context: Context, product: Thing): Offer[] {
  const listed = ["offers", "offer", "offerdetails"]
    .flatMap((property) => thingsAt(product, property))
    .flatMap(numberedItems);
  const offers = notLapsed(context, openToAll(listed)).flatMap((offer) => {
    const outer = readOffer(context, offer);
    const inner = openToAll(thingsAt(offer, "offers")).map((each) => readOffer(context, each));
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

/** Only offers of one and the same thing are rivals. */
function notLapsed(context: Context, offers: Thing[]): readonly Thing[] {
  const identityOf = (offer: Thing) => [factAt(offer, "name", "itemoffered", "url")?.raw, ...idsOf(offer)].join("\n");
  const areRivals = offers.length > 1 && new Set(offers.map(identityOf)).size === 1;
  return areRivals ? inForce(context, offers, (offer) => termsOf(offer, true)) : offers;
}

/** Tiers are those of one code: another variant may have a least order of its own. */
function openToAll(offers: readonly Thing[]): Thing[] {
  const ordinary = offers.slice(0, 1000).filter(isForEveryone);
  const tiered = ordinary.some(
    ({ properties }) => properties.has("eligiblequantity") || properties.has("eligibletransactionvolume"),
  );
  if (!tiered) return ordinary;
  const byCode = new Map<string | undefined, Thing[]>();
  for (const offer of ordinary) {
    const code = factAt(offer, "sku")?.raw;
    byCode.set(code, [...(byCode.get(code) ?? []), offer]);
  }
  return [...byCode.values()].flatMap(forSmallestOrder);
}

/** PHP writes a list with gaps as an object whose keys are numbers. */
function numberedItems(thing: Thing): Thing[] {
  const items = [...thing.properties.keys()].flatMap((key) => (/^\d+$/.test(key) ? thingsAt(thing, key) : []));
  return items.length > 0 && !thing.properties.has("price") ? items : [thing];
}

function readOffer(context: Context, offer: Thing): Offer {
  const [item] = thingsAt(offer, "itemoffered");
  const { name, sku, gtin, mpn, condition } = { ...(item && ownFacts(item)), ...ownFacts(offer) };
  const facts = present({
    name,
    sku,
    gtin,
    mpn,
    condition,
    ...priceFacts(context, offer),
    availability: factAt(offer, "availability"),
    seller: factAt(offer, "seller"),
  });
  return { facts, ids: idsOf(offer), url: factAt(offer, "url")?.raw ?? null };
}

function idsOf(thing: Thing): string[] {
  const variantId = /[?&]variant(?:_?id)?=([\w-]+)/i.exec(factAt(thing, "url", "@id")?.raw ?? "")?.[1];
  return [variantId, ...["sku", "productid", ...GTINS].map((key) => factAt(thing, key)?.raw)].flatMap((id) => id ?? []);
}
