import type { Product } from "../../../model/product";
import type { Context } from "../../context";
import type { Report } from "../../finding";
import { webUrl } from "../../page/page";
import { contains } from "../../page/tree";
import { categoryPathOf } from "../../values/category-path";
import { ratingOf } from "../../values/rating";
import { folded } from "../../values/text";
import { offerFindings, variantsOf } from "../offer";
import { factAt, type Thing, thingsAt } from "./graph";
import { hasOffer, offersOf, ownFacts } from "./read-offers";

const PRODUCT = /^(product|productgroup|productmodel|individualproduct|someproducts|vehicle|car|motorcycle|drug)$/;
const SOLD_WORK = /^(book|audiobook|softwareapplication|videogame|game|movie|musicalbum|course|dietarysupplement)$/;
const OTHER_PAGE = /^(collectionpage|searchresultspage|offercatalog|(news|tech)?article|blogposting|recipe)$/;
const MENTIONS =
  /^(isrelatedto|issimilarto|isaccessoryorsparepartfor|isconsumablefor|itemlistelement|item|itemreviewed|hasvariant|model|haspart|mentions|addon|includesobject|makesoffer)$/;

/** What schema.org things say about the page's own product, whichever syntax they came in. */
export function readThings(context: Context, things: readonly Thing[], confidence: number): Report {
  const products = things.filter(isProduct).slice(0, 300);
  const ranked = products
    .map((thing) => ({ thing, fit: fitOf(context, thing) }))
    .sort((one, other) => other.fit - one.fit);
  const names = new Set(products.filter((thing) => !isVariant(thing)).map(nameOf));
  const isOtherPage = things.some(({ types }) => types.some((type) => OTHER_PAGE.test(type)));
  const [best] = ranked;
  const rivals = new Set(ranked.filter(({ fit }) => best && fit > best.fit - 0.08).map(({ thing }) => nameOf(thing)));
  const isListing = names.size > 2 && (rivals.size > 2 || (best?.fit ?? 0) < 0.6) && (best?.fit ?? 0) < 0.95;
  const breadcrumbs = categoryPathOf(context, breadcrumbsOf(things));
  if (!best || best.fit < 0 || isListing) {
    return {
      findings: [],
      productness: 0,
      otherness: isOtherPage ? 0.6 : isListing ? 0.3 : 0,
      categoryPath: breadcrumbs,
    };
  }
  // Review apps and themes each write their own copy of the product, and each knows something.
  const copies = ranked
    .filter(({ thing, fit }) => thing === best.thing || (fit >= 0 && nameOf(thing) === nameOf(best.thing)))
    .map(({ thing }) => thing);
  const groups = copies.flatMap((thing) => thingsAt(thing, "isvariantof"));
  const facts = Object.assign({}, ...[...copies, ...groups].map(ownFacts).reverse());
  const offerSets = copies.map((thing) => offersOf(context, thing));
  const priced = offerSets.filter((offers) => offers.some((offer) => offer.facts.price));
  const areSiblings =
    priced.length > 1 &&
    priced.every((offers) => offers.length === 1) &&
    new Set(copies.flatMap((thing) => factAt(thing, "sku")?.raw ?? [])).size === copies.length;
  const offers = areSiblings
    ? copies.flatMap((thing, at) =>
        (offerSets[at] ?? []).map((offer) => ({
          facts: { ...offer.facts, ...ownFacts(thing) },
          ids: [...offer.ids, factAt(thing, "sku")?.raw ?? ""],
          url: offer.url ?? factAt(thing, "url")?.raw ?? null,
        })),
      )
    : (priced[0] ?? offerSets.find((each) => each.length > 0) ?? []);
  const allOffers = [offers, ...offerSets, ...groups.map((group) => offersOf(context, group))];
  const isWholeRange =
    thingsAt(best.thing, "offers").some(
      (offer) => Number(factAt(offer, "offercount")?.raw) > 3 && !offer.properties.has("price"),
    ) &&
    !facts.sku &&
    !facts.gtin &&
    !facts.mpn;
  const isSure = best.fit >= 0.3 || !context.heading;
  return {
    findings: offerFindings(context, facts, offers, best.thing.element, isSure ? confidence : confidence * 0.8),
    productness: isWholeRange ? 0.4 : (offers.length > 0 || facts.sku ? 0.9 : 0.55) * (isSure ? 1 : 0.7),
    otherness: isOtherPage ? 0.3 : 0,
    variants: allOffers.map((each) => variantsOf(context.page, each)).find((variants) => variants.length > 0),
    categoryPath: breadcrumbs ?? categoryPathOf(context, factAt(best.thing, "category")?.raw.split(/\s*[>/]\s*/) ?? []),
    rating: copies.map(aggregateRating).find(Boolean),
  };
}

function isProduct(thing: Thing): boolean {
  return thing.types.some((type) => PRODUCT.test(type) || (SOLD_WORK.test(type) && hasOffer(thing)));
}

function isVariant(thing: Thing): boolean {
  return thing.owner?.property === "hasvariant" || thing.properties.has("isvariantof");
}

function nameOf(thing: Thing): string {
  return folded(factAt(thing, "name")?.raw.slice(0, 300) ?? "");
}

/** How likely it is the page's own product. Below zero, it is only mentioned. */
function fitOf(context: Context, thing: Thing): number {
  const { page, heading } = context;
  if (thing.owner?.property === "itemoffered" && thing.owner.thing.owner) return -1;
  if (thing.owner && MENTIONS.test(thing.owner.property)) return -1;
  const name = factAt(thing, "name")?.raw;
  const fit = name ? context.fitsTitle(name) : 0.3;
  const isMarkup = thing.element.tag !== "script";
  if (isMarkup && heading && contains(thing.element, heading)) return fit + 1;
  if (isMarkup && fit < 0.9 && context.regionOf(thing.element).isForeign) return -1;
  const href = [thing, ...thingsAt(thing, "offers")].flatMap((each) => factAt(each, "url")?.raw ?? [])[0];
  const path = href && webUrl(href, page.baseUrl)?.pathname.replace(/\/$/, "");
  const isHere = [page.url, URL.parse(page.canonicalUrl ?? "")].some(
    (url) => url?.pathname.replace(/\/$/, "") === path,
  );
  if (path && !isHere && fit < 0.3 && heading) return -1;
  return fit + (isHere ? 0.5 : 0) + (hasOffer(thing) || thing.properties.has("hasvariant") ? 0.1 : 0);
}

function breadcrumbsOf(things: readonly Thing[]): string[] {
  const list = things.find(({ types }) => types.includes("breadcrumblist"));
  const position = (crumb: Thing) => Number(factAt(crumb, "position")?.raw) || 0;
  const crumbs = list ? thingsAt(list, "itemlistelement").sort((one, other) => position(one) - position(other)) : [];
  return crumbs.flatMap(
    (crumb) => [crumb, ...thingsAt(crumb, "item")].map((each) => factAt(each, "name")?.raw).find(Boolean) ?? [],
  );
}

function aggregateRating(product: Thing): Product["rating"] {
  const [rating] = thingsAt(product, "aggregaterating");
  if (!rating) return null;
  const count = factAt(rating, "ratingcount", "reviewcount")?.raw;
  return ratingOf(factAt(rating, "ratingvalue")?.raw, factAt(rating, "bestrating")?.raw, count);
}
