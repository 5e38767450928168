import type { Claim } from "../../claim";
import { namesOf } from "../../page/names";
import { attribute, closest, type Element, tagged, textCount, textOf } from "../../page/tree";
import { measureAround } from "../../values/unit-price";
import { isStruckThrough } from "./price-roles";
import type { VisiblePage } from "./visible-page";

const IMAGE_NAME = /(product|main|primary|hero) (\w+ )?(image|img|photo|picture|media)|gallery|zoom/;
const NOT_THE_PRODUCT = /logo|icon|sprite|banner|badge|placeholder|blank|spacer|loading|\.svg|^data:/i;
const DESCRIPTION_NAME = /(product|item|short|tab) (\w+ )?description|\| description( \||$)/;
/** How far from the heading to look, in elements. */
const REACH = 600;
/** The same for a unit price, in visible texts. Further off, it is another product's or a delivery charge. */
const UNIT_PRICE_REACH = 40;

/** The main picture, the description and the unit price, which stand near the heading under customary names. */
export function surroundingClaims(visible: VisiblePage, heading: Element): Claim[] {
  const { page } = visible;
  const claims: Claim[] = [];
  const sourceOf = (image: Element) =>
    ["data-zoom-image", "data-src", "src"]
      .map((name) => attribute(image, name))
      .find((src) => src && !NOT_THE_PRODUCT.test(src.slice(0, 300)));
  const images = tagged(page, "img").filter((image) => Math.abs(image.index - heading.index) < REACH);
  const isUsable = (image: Element) => sourceOf(image) !== undefined && visible.isOwn(image);
  const image =
    images.find((each) => visible.fitsTitle(attribute(each, "alt") ?? "") > 0.7 && isUsable(each)) ??
    images.find((each) => closest(each, (box) => IMAGE_NAME.test(namesOf(box)), 4) && isUsable(each)) ??
    (images.length === 1 ? images.find(isUsable) : undefined);
  for (const field of image ? (["image", "images"] as const) : [])
    claims.push({ field, raw: (image && sourceOf(image)) ?? "", confidence: 0.45, element: image ?? null });
  const description = page.elements
    .slice(heading.endIndex, heading.endIndex + REACH)
    .find(
      (box) =>
        textCount(box) > 0 &&
        textCount(box) < 80 &&
        /description/i.test(box.attributeSource) &&
        DESCRIPTION_NAME.test(namesOf(box)) &&
        textOf(page, box, 40).length >= 30 &&
        visible.isOwn(box),
    );
  if (description)
    claims.push({
      field: "description",
      raw: textOf(page, description, 5000),
      confidence: 0.48,
      element: description,
    });
  return [...claims, ...shownUnitPrice(visible)];
}

function shownUnitPrice(visible: VisiblePage): Claim[] {
  for (const { amount, raw, element, before, after, firstText, endText } of visible.priceTags) {
    if (visible.distanceTo(firstText) > UNIT_PRICE_REACH) continue;
    const following = visible.page.texts.slice(endText, endText + 3).map(({ value }) => value.slice(0, 20));
    const unit = measureAround(before, [after, ...following].join(" "));
    if (!unit || !visible.isOwn(element) || visible.isHidden(element) || isStruckThrough(element)) continue;
    return [{ field: "unitPrice", raw, parts: [amount, unit], confidence: 0.6, element }];
  }
  return [];
}
