import type { Context } from "../../context";
import { webUrl } from "../../page/page";
import { attribute, contains, type Element, textCount } from "../../page/tree";

const MAX_CARD_TEXTS = 45;
const MAX_CARD_ELEMENTS = 250;

/**
 * Tells whether an element lies in a tile that advertises another product: a small block that links elsewhere
 * and is one of several alike. This needs no class names, so it also works where they are generated.
 */
export function cardFinder(context: Context): (element: Element) => Element | null {
  const { page, heading, priceTags } = context;
  const isSmall = (box: Element) => textCount(box) <= MAX_CARD_TEXTS && box.endIndex - box.index <= MAX_CARD_ELEMENTS;
  const shapeOf = (box: Element) =>
    `${box.parent?.index} ${box.tag} ${attribute(box, "class")?.trim().split(/\s/, 1)[0]}`;
  const priced = new Set<Element>();
  const pricedByShape = new Map<string, number>();
  for (const { element } of priceTags) {
    for (let box: Element | null = element; box && isSmall(box) && !priced.has(box); box = box.parent) {
      priced.add(box);
      pricedByShape.set(shapeOf(box), (pricedByShape.get(shapeOf(box)) ?? 0) + 1);
    }
  }
  const leadsAway = (link: Element) => {
    const href = link.tag === "a" ? attribute(link, "href") : null;
    const target = href && !href.startsWith("#") ? webUrl(href, page.baseUrl ?? "http://page.invalid/") : null;
    if (
      !target ||
      /cart|basket|checkout|wishlist|compare|login|shipping|versand|delivery|\.(jpe?g|png|webp)/i.test(href ?? "")
    )
      return false;
    return (
      target.pathname !== page.url?.pathname ||
      (/\.\w+$|^\/$/.test(target.pathname) && target.search !== page.url.search)
    );
  };
  const isCard = (box: Element) => {
    if (leadsAway(box)) return textCount(box) > 1 || !heading;
    const alike = pricedByShape.get(shapeOf(box)) ?? 0;
    if (alike < 2) return false;
    const inside = page.elements.slice(box.index + 1, box.endIndex);
    const links = inside.filter(leadsAway);
    if (alike > 2)
      return (
        links.length > 0 || (inside.some(({ tag }) => tag === "img") && inside.some(({ tag }) => /^h[2-5]$/.test(tag)))
      );
    const wraps = (link: Element, part: Element) => contains(link, part) || contains(part, link);
    const isTitled = inside.some((part) => /^(img|h[2-5])$/.test(part.tag) && links.some((link) => wraps(link, part)));
    return isTitled || (links.length > 0 && /^(li|article)$/.test(box.tag));
  };
  const known = new Map<Element, Element | null>();
  const cardOf = (box: Element): Element | null => {
    if (!box.parent || !isSmall(box) || (heading && contains(box, heading))) return null;
    if (!known.has(box)) known.set(box, cardOf(box.parent) ?? (isCard(box) ? box : null));
    return known.get(box) ?? null;
  };
  return cardOf;
}
