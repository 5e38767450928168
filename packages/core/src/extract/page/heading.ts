import { likeness, wordsOf } from "../values/text";
import { namesOf } from "./names";
import type { Page } from "./page";
import { attribute, closest, type Element, tagged, textCount, textOf } from "./tree";

const TITLE_NAME = /(product|item|goods|article|pdp|prod)s? ?(\w+ )?(title|name|heading|header)/;
const NOT_A_TITLE = /breadcrumb|logo|sticky|modal|cookie|\bcrumb/;

/** The element that names the page's subject. Everything visible is judged by its distance from there. */
export function findHeading(page: Page, titles: readonly string[]): Element | null {
  const titleWords = titles.map(wordsOf);
  let best: Element | null = null;
  let bestScore = 0.45;
  const consider = (element: Element, base: number) => {
    if (textCount(element) === 0 || textCount(element) > 12 || base + 1.2 <= bestScore) return;
    const words = wordsOf(textOf(page, element, 300));
    let score = base + Math.max(0, ...titleWords.map((title) => likeness(words, title)));
    if (score + 0.2 <= bestScore) return;
    if (TITLE_NAME.test(namesOf(element)) || attribute(element, "itemprop") === "name") score += 0.2;
    if (closest(element, (each) => each.tag === "nav" || NOT_A_TITLE.test(namesOf(each)), 3)) score -= 0.45;
    if (closest(element, ({ tag }) => tag === "a" || tag === "li", 2)) score -= 0.2;
    if (score > bestScore) [best, bestScore] = [element, score];
  };
  for (const h1 of tagged(page, "h1").slice(0, 50)) consider(h1, 0.5);
  if (bestScore >= 0.9) return best;
  for (const tag of ["h2", "h3", "h4"]) for (const element of tagged(page, tag).slice(0, 100)) consider(element, 0.05);
  const lowerTitles = titles.join("\n").toLowerCase();
  for (const { value, parent } of page.texts.slice(0, 5000)) {
    if (value.length > 7 && parent.tag !== "option" && lowerTitles.includes(value.toLowerCase()))
      consider(parent, -0.15);
  }
  return best;
}
