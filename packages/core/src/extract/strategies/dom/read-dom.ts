import type { Context } from "../../context";
import type { Finding, Report } from "../../finding";
import { type Element, tagged, textOf } from "../../page/tree";
import { attributeFindings } from "./attributes";
import { labelledFindings } from "./labelled";
import { priceFindings } from "./prices";
import { type Scene, sceneOf } from "./scene";
import { stockFindings } from "./stock";
import { breadcrumbTrail, surroundingFindings } from "./surroundings";

const NO_PRODUCT_TITLE =
  /^(error )?(40[34]|50[023])\b(?! ?[a-z]{1,2}\b)(\W*$|\W+(error|not|page|forbidden))|\b(page|product|item) (was |could )?not (be )?found|^not found|access denied|just a moment|captcha|search results|results for\b|^(your |my )?(shopping )?(cart|basket|bag|checkout)$|nicht gefunden|suchergebnis|page introuvable|résultats de (la )?recherche|no encontrad|não encontrad|resultados de|non trovat|не найден|результаты поиска/i;

const RANGE = /\d\D{0,5} ?([-–—]|to|до) ?\D{0,4}\d/;

/** The page as a buyer sees it. */
export function readDom(context: Context): Report {
  const { heading, page } = context;
  const name = heading ? textOf(page, heading) : "";
  const isErrorOrSearch = NO_PRODUCT_TITLE.test(name || (page.title ?? ""));
  const scene = sceneOf(context);
  const stock = stockFindings(scene);
  const findings: Finding[] = [
    ...priceFindings(scene, stock),
    ...stock,
    ...labelledFindings(scene),
    ...attributeFindings(scene),
  ];
  if (heading) {
    const confidence = heading.tag === "h1" ? 0.7 : 0.55;
    findings.push({ field: "name", raw: name, confidence, element: heading }, ...surroundingFindings(scene, heading));
  }
  const isSorted = sortsBeforePrice(scene);
  const productness = productnessOf(scene, findings) * (isSorted ? 0.5 : 1);
  // A listing's filter shows a range of prices where a product shows its own.
  const showsRange = findings.some(
    ({ field, element }) => field === "price" && element && RANGE.test(textOf(page, element.parent ?? element, 80)),
  );
  const isListing = (productness < 0.5 || (productness === 0.5 && showsRange)) && leadsWithCards(scene);
  // Price and stock are judged by their distance from the heading, so a doubtful heading must not let them overrule markup.
  const trust = heading?.tag === "h1" ? 1 : heading?.tag === "h2" ? 0.92 : 0.8;
  return {
    findings: findings.map((finding) =>
      /^(price|availability)$/.test(finding.field) ? { ...finding, confidence: finding.confidence * trust } : finding,
    ),
    productness,
    otherness: isErrorOrSearch ? 1 : isListing ? 0.6 : 0,
    categoryPath: heading && breadcrumbTrail(scene, heading),
  };
}

/** No one sign makes a product page: an article may quote a price, and a listing has buy buttons. */
function productnessOf(scene: Scene, findings: readonly Finding[]): number {
  const best = (field: Finding["field"]) =>
    Math.max(0, ...findings.flatMap((finding) => (finding.field === field ? finding.confidence : [])));
  const { buyButton, heading } = scene;
  const price = best("price");
  const hasButton = buyButton !== null && scene.distanceTo(buyButton.element.firstText) < 150;
  const saysStock = findings.some(
    ({ field, element, confidence }) => field === "availability" && element !== buyButton?.element && confidence > 0.4,
  );
  const hasQuantity = tagged(scene.page, "input").some(
    (input) =>
      /qty|quantity/i.test(input.attributeSource) && scene.distanceTo(input.firstText) < 100 && scene.isOwn(input),
  );
  const score =
    (price >= 0.63 ? 0.5 : price >= 0.5 ? 0.35 : price >= 0.4 ? 0.22 : 0) +
    (hasButton ? 0.3 : 0) +
    (best("sku") > 0.55 || best("gtin") > 0 ? 0.25 : 0) +
    (saysStock ? 0.25 : 0) +
    (hasQuantity ? 0.15 : 0);
  return Math.min(0.85, score) * (heading ? 1 : 0.7);
}

/** A listing has a control that sorts it between its heading and its many prices. A product sorts only its reviews. */
function sortsBeforePrice({ page, heading, priceTags, isForeign }: Scene): boolean {
  const below = priceTags.filter(({ element }) => heading && element.index > heading.index && !isForeign(element));
  const firstPrice = below[0]?.element.index ?? 0;
  const isBetween = ({ index }: Element) => index > (heading?.index ?? 0) && index < firstPrice;
  return (
    below.length > 3 &&
    tagged(page, "select").some((select) => isBetween(select) && /sort|order_?by/i.test(select.attributeSource))
  );
}

/** Whether the first prices under the heading are those of other products' tiles. */
function leadsWithCards({ priceTags, heading, cardOf, isForeign }: Scene): boolean {
  const first = priceTags
    .filter(({ firstText, element }) => firstText >= (heading?.endText ?? 0) && !isForeign(element))
    .slice(0, 20);
  const cards = first.flatMap(({ element }) => cardOf(element) ?? []);
  return new Set(cards).size >= 3 && cards.length >= 0.6 * first.length;
}
