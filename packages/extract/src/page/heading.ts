import { folded, likeness, wordsOf } from "../values/text";
import { namesOf } from "./names";
import type { Page } from "./page";
import type { PriceTag } from "./price-tags";
import { hidesItself, isCalledForeign } from "./regions";
import { attribute, closest, type Element, tagged, textCount, textOf } from "./tree";

const TITLE_NAME = /(product|item|goods|article|pdp|prod|prd)s? ?(\w+ )?(title|name|heading|header)/;
const NOT_A_TITLE = /breadcrumb|logo|sticky (bar|header|nav)|modal|cookie|\bcrumb/;
const SURE = 0.95;

/** Whether a text is only the shop's own name. */
export function isShopName(page: Page, text: string): boolean {
  const name = folded(text);
  const host = page.url?.hostname.replace(/^www\./, "") ?? "";
  const names = [page.metas.get("og:site_name")?.content.slice(0, 200) ?? "", host, ...host.split(".").slice(0, -1)];
  return name.length > 2 && names.some((each) => folded(each) === name);
}

/** The element that names the page's subject. Everything visible is judged by its distance from there. */
export function findHeading(page: Page, titles: readonly string[], priceTags: readonly PriceTag[]): Element | null {
  const subjects = titles.flatMap((title) => subjectsOf(page, title)).map(wordsOf);
  const wholes = titles.map(wordsOf);
  let best: Element | null = null;
  let bestScore = 0.4;
  const consider = (element: Element, base: number) => {
    if (textCount(element) === 0 || textCount(element) > 12 || base + 1.4 <= bestScore) return;
    const text = textOf(page, element, 300);
    const words = wordsOf(text);
    const fits = [
      ...subjects.map((each) => likeness(words, each)),
      ...wholes.map((each) => 0.6 * likeness(words, each)),
    ];
    const fit = Math.max(0, ...fits);
    // Related products have names much like the title, so a lesser heading must come very close.
    let score = base + (element.tag === "h1" ? fit : fit ** 2 + (fit === 1 ? 0.1 : 0));
    if (score + 0.3 <= bestScore || isShopName(page, text)) return;
    if (TITLE_NAME.test(namesOf(element)) || attribute(element, "itemprop") === "name") score += 0.2;
    if (closest(element, (each) => each.tag === "nav" || (textCount(each) < 25 && NOT_A_TITLE.test(namesOf(each))), 3))
      score -= 0.45;
    const isAbovePrice = ({ firstText, amount }: PriceTag) =>
      amount !== "0.00" && firstText >= element.endText && firstText < element.endText + 20;
    if (element.tag !== "h1" && fit > 0.85 && priceTags.some(isAbovePrice)) score += 0.1;
    const item = closest(element, ({ tag }) => tag === "a" || tag === "li", 3);
    if (item) score -= closest(item, isCalledForeign, 4) ? 0.7 : 0.2;
    if (closest(element, hidesItself, 6)) score -= 0.08;
    if (score > bestScore) [best, bestScore] = [element, score];
  };
  const firstLevel = tagged(page, "h1");
  // A page that gives every tile an h1 means nothing by it.
  const isDiluted = firstLevel.length > 8;
  for (const h1 of firstLevel.slice(0, 50)) consider(h1, isDiluted ? 0.15 : 0.5);
  if (bestScore >= SURE) return best;
  // Below the first level a heading must resemble the title, and a real first-level one keeps its advantage.
  if (!best) bestScore = 0.25;
  else if (!isDiluted) bestScore += 0.3;
  for (const tag of ["h2", "h3", "h4"])
    for (const element of tagged(page, tag).slice(0, 100)) consider(element, tag === "h2" ? 0.05 : -0.05);
  const lowerTitles = titles.join("\n").toLowerCase();
  for (const { value, parent } of page.texts.slice(0, 3000)) {
    if (value.length < 4 || value.length > 200 || parent.tag === "option") continue;
    if (TITLE_NAME.test(namesOf(parent))) consider(parent, -0.05);
    else if (lowerTitles.includes(value.slice(0, 20).toLowerCase())) consider(parent, -0.32);
  }
  return best;
}

/** A title joins the product's name to categories, slogans and the shop. The name comes first, is the longest part, or spans all. */
function subjectsOf(page: Page, title: string): string[] {
  const parts = title.split(/ [-–—·•»/] | ?(?:[|｜]|::) ?/).filter((part) => !isShopName(page, part));
  const longest = parts.reduce((most, part) => (part.length > most.length ? part : most), "");
  return [parts[0] ?? "", longest, parts.join(" ")];
}
