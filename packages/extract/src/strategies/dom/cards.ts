import type { Context } from "../../context";
import { namesOf } from "../../page/names";
import { contains, type Element, textCount, textOf } from "../../page/tree";
import { leadsAway } from "./leads-away";

const CARD_NAME = /(product|item|goods) (card|tile|item|thumb|teaser|preview)( \||$)|\| (card|tile)( \||$)/;
const FIRST_CLASS = /\sclass\s*=[\s"']*([^\s"'\d]*)/i;
const MAX_CARD_TEXTS = 100;
const MAX_CARD_ELEMENTS = 500;

const sizeOf = (box: Element) => box.endIndex - box.index;
const isSmall = (box: Element) => textCount(box) <= MAX_CARD_TEXTS && sizeOf(box) <= MAX_CARD_ELEMENTS;
const shapeOf = (box: Element) => `${box.tag} ${FIRST_CLASS.exec(box.attributeSource)?.[1]}`;

function sizesByShape(boxes: readonly Element[]): Map<string, number[]> {
  const byShape = new Map<string, number[]>();
  for (const box of boxes) {
    const shape = shapeOf(box);
    const sizes = byShape.get(shape) ?? [];
    if (sizes.length < 50) sizes.push(sizeOf(box));
    byShape.set(shape, sizes);
  }
  return byShape;
}

/**
 * Tells whether an element lies in a tile that advertises another product: a small block that links elsewhere
 * and is one of several alike. This needs no class names, so it also works where they are generated.
 */
export function cardFinder(context: Context): (element: Element) => Element | null {
  const { page, heading, priceTags } = context;
  const priced = new Map<Element, number>();
  const pricedByParent = new Map<Element, Element[]>();
  for (const { element, firstText } of priceTags) {
    for (let box: Element | null = element; box && isSmall(box) && !priced.has(box); box = box.parent) {
      priced.set(box, firstText);
      // An only child has no siblings to resemble.
      if (!box.parent || sizeOf(box.parent) === sizeOf(box) + 1) continue;
      const siblings = pricedByParent.get(box.parent);
      if (siblings) siblings.push(box);
      else pricedByParent.set(box.parent, [box]);
    }
  }
  const sizesByParent = new Map<Element, Map<string, number[]>>();
  /** The sizes of the priced blocks of its shape in its row, itself among them. */
  const sizesLike = (box: Element, parent: Element) => {
    const siblings = pricedByParent.get(parent) ?? [];
    if (siblings.length < 2) return siblings.map(sizeOf);
    const sizes = sizesByParent.get(parent) ?? sizesByShape(siblings);
    sizesByParent.set(parent, sizes);
    return sizes.get(shapeOf(box)) ?? [];
  };
  const isCard = (box: Element) => {
    if (leadsAway(page, box)) return textCount(box) > 1 || !heading;
    const priceAt = priced.get(box);
    if (priceAt === undefined || !box.parent) return false;
    const alike = sizesLike(box, box.parent).filter((size) => size < 2 * sizeOf(box) && sizeOf(box) < 2 * size).length;
    if (alike < 2 && !/^(li|article)$/.test(box.tag) && !CARD_NAME.test(namesOf(box))) return false;
    // A large block is a tile only among several alike; otherwise it is a column of the layout.
    if (alike < 4 && textCount(box) > 45) return false;
    const inside = page.elements.slice(box.index + 1, box.endIndex);
    const isPictured = inside.some(({ tag }) => tag === "img");
    // A tile names or pictures its product before the price; the links of a buy box come after it.
    const title =
      inside.find((part) => (part.firstText <= priceAt || (alike > 2 && isPictured)) && leadsAway(page, part)) ??
      (alike > 2
        ? inside.find(
            (part) =>
              part.firstText < priceAt && /^h[2-5]$/.test(part.tag) && (isPictured || CARD_NAME.test(namesOf(box))),
          )
        : undefined);
    return title !== undefined && (alike > 2 || context.fitsTitle(textOf(page, title, 200)) < 0.95);
  };
  const known = new Map<Element, Element | null>();
  const cardOf = (box: Element): Element | null => {
    if (!box.parent || !isSmall(box) || (heading && contains(box, heading))) return null;
    if (!known.has(box)) known.set(box, cardOf(box.parent) ?? (isCard(box) ? box : null));
    return known.get(box) ?? null;
  };
  return cardOf;
}
