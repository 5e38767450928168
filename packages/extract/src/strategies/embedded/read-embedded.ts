import type { Claim, Report, Reports, VariantList } from "../../claim";
import type { Context } from "../../context";
import { asPrice, shifted } from "../../values/amount";
import { inOneUnit, productReport } from "../offer-claims";
import { findProducts } from "./find-products";
import { idsOf, stateFacts, stateOffers } from "./read-product";
import { stateRoots } from "./state-roots";

const MAX_MATCHES = 8;
/** Reading a state of this length costs as much as parsing a page, so it must have something to add. */
const LARGE = 50_000;
const VARIANTS = /(?:ariants|ariations|skus)\\?"?:[[{]\\?["{]/;

const MARKUP = ["json-ld", "microdata", "meta"];

/** An offer is settled when its stock is known, and markup states the very price that the page shows. */
function isOfferSettled(reports: Reports): boolean {
  const seen = reports.get("dom")?.claims ?? [];
  const shown = seen.find(({ field }) => field === "price")?.value;
  const stated = MARKUP.flatMap((strategy) => reports.get(strategy) ?? []);
  const claims = stated.flatMap((report) => report.claims);
  const offers = stated.flatMap(({ variantLists = [] }) => variantLists.flatMap((list) => list.offers));
  return (
    (pricesOf(claims).includes(shown) || offers.some(({ facts }) => asPrice(facts.price?.value ?? "0") === shown)) &&
    ([...claims, ...seen].some(({ field }) => field === "availability") ||
      offers.some(({ facts }) => facts.availability))
  );
}

function pricesOf(claims: readonly Claim[]): (string | undefined)[] {
  return claims.flatMap(({ field, value }) => (field === "price" && value !== undefined ? asPrice(value) : []));
}

/** The state that an application or its analytics leave in the page. It is parsed, never run. */
export function readEmbedded(context: Context, earlier: Reports): Report {
  const isSettled = isOfferSettled(earlier);
  const hasVariants = [...earlier.values()].some(({ variantLists }) => variantLists?.length);
  const isWorthReading = (source: string) =>
    source.length < LARGE || !isSettled || (!hasVariants && VARIANTS.test(source));
  const matches = findProducts(context, stateRoots(context, isWorthReading));
  const claims: Claim[] = [];
  const lists: VariantList[] = [];
  const report: Report = { claims, productScore: 0 };
  let bestFit = 0;
  for (const { node, root, fit, isDeclared } of matches.slice(0, MAX_MATCHES)) {
    const facts = stateFacts(context, node);
    const offers = stateOffers(context, node);
    const isPriced = facts.price !== undefined || offers.some((offer) => offer.facts.price);
    // A category has a name, an address and a list of priced items too.
    const isCategory =
      !facts.price &&
      offers.length > 1 &&
      offers.every((offer) => /(^|\.)items\[\d+\]\.\w+$/.test(offer.facts.price?.path ?? ""));
    // Without a price, only a product that the page plainly names is worth its codes and brand.
    const isIdentified = fit >= 0.7 && (facts.sku !== undefined || offers.length > 0);
    if (!(isPriced || isIdentified) || isCategory || fit < bestFit - 0.55) continue;
    const isFirst = bestFit === 0;
    if (isPriced) bestFit ||= fit;
    const confidence = Math.min(0.72, 0.4 + 0.35 * fit) * (isFirst ? 1 : 0.85);
    if (Array.isArray(node.value)) facts.name = undefined;
    const own = productReport(context, facts, offers, root.element, confidence);
    claims.push(...own.claims.filter(({ field }) => field !== "name" || facts.name));
    lists.push(...(own.variantLists ?? []));
    const [id] = idsOf(node);
    // An internal id is the product's code only where another strategy says so too.
    if (id && !facts.sku) claims.push({ field: "sku", raw: id, confidence: 0.2, element: root.element });
    report.productScore = Math.max(
      report.productScore,
      isDeclared || fit >= 1 ? 0.75 : facts.price && fit >= 0.6 ? 0.55 : 0.3,
    );
  }
  // Applications keep cents for themselves and give units to their analytics.
  const prices = new Set(claims.flatMap(({ field, value }) => (field === "price" ? value : [])));
  const isInCents = ({ field, value }: Claim) =>
    field === "price" && value !== undefined && prices.has(shifted(value, 2));
  const kept = claims.filter((claim) => !isInCents(claim));
  const stated = [...earlier.values()].flatMap((each) => pricesOf(each.claims));
  const known = new Set([
    ...context.shownAmounts,
    ...stated,
    ...pricesOf(kept).filter((price) => !price?.endsWith(".00")),
  ]);
  const variantLists = lists.map((list) => ({ ...list, offers: inOneUnit(list.offers, known) }));
  return { ...report, claims: kept, variantLists };
}
