import type { Context } from "../context";
import type { Page } from "../page/page";
import type { Select } from "../page/selector-engine";
import { closest, type Element, sourceOf, tagged } from "../page/tree";
import { isStruckThrough, STRUCK_LEVELS } from "./dom/price-roles";

const MOST_STRUCK = 50;
/** Tags, ids and classes. A selector for a state, such as `:hover`, strikes nothing yet. */
const PLAIN_SELECTOR = /^(?=[a-z.#])[a-z]*(?:[.#][\w-]+)*(?:(?: ?> ?| )(?=[a-z.#])[a-z]*(?:[.#][\w-]+)*){0,5}$/i;
/** In texts. A label such as "Now" may stand between the two prices. */
const REACH = 3;

/**
 * A price's selector that was written before a sale matches the struck price too, and often first. So struck matches
 * come last, and one that has a lower amount beside it is left out.
 */
export function pastStruckMatches({ page, priceTags }: Context, select: Select, css: string): Element[] {
  const matches = select(css);
  const styled = matches.length > 0 ? struckByStyles(page, select) : new Set();
  const isStruck = (element: Element) =>
    isStruckThrough(element) || closest(element, (each) => styled.has(each), STRUCK_LEVELS) !== null;
  const isReplaced = ({ firstText, endText }: Element) => {
    const near = priceTags.filter((tag) => tag.endText > firstText - REACH && tag.firstText < endText + REACH);
    const own = near.find((tag) => tag.firstText >= firstText && tag.firstText < endText);
    return near.some((tag) => Number(tag.amount) < Number(own?.amount) && !isStruck(tag.element));
  };
  const struck = new Set(matches.filter(isStruck));
  const lastResorts = [...struck].slice(0, MOST_STRUCK).filter((element) => !isReplaced(element));
  return [...matches.filter((element) => !struck.has(element)), ...lastResorts];
}

const struckOnPage = new WeakMap<Page, Set<Element>>();

/** By the page's own `style` elements. */
function struckByStyles(page: Page, select: Select): Set<Element> {
  const known = struckOnPage.get(page);
  if (known) return known;
  const selectors = tagged(page, "style")
    .filter(({ content }) => content?.includes("line-through"))
    .flatMap((style) => sourceOf(style).split("}"))
    .filter((rule) => rule.includes("line-through"))
    .flatMap((rule) => rule.split("{").at(-2)?.split("*/").at(-1)?.split(",") ?? [])
    .map((selector) => selector.trim())
    .filter((selector) => selector.length < 200 && PLAIN_SELECTOR.test(selector));
  const struck = new Set(selectors.length > 0 ? select(selectors.slice(0, MOST_STRUCK).join(",")) : []);
  struckOnPage.set(page, struck);
  return struck;
}
