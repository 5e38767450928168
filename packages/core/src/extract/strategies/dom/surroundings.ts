import type { Finding } from "../../finding";
import { namesOf } from "../../page/names";
import { attribute, closest, type Element, tagged, textCount, textOf } from "../../page/tree";
import { categoryPathOf } from "../../values/category-path";
import type { Scene } from "./scene";

const IMAGE_NAME = /(product|main|primary|hero) (\w+ )?(image|img|photo|picture|media)|gallery|zoom/;
const NOT_THE_PRODUCT = /logo|icon|sprite|banner|badge|placeholder|blank|spacer|loading|\.svg|^data:/i;
const DESCRIPTION_NAME = /(product|item|short|tab) (\w+ )?description|\| description( \||$)/;
/** How far from the heading to look, in elements. */
const REACH = 600;

/** The main picture and the description, which stand near the heading under customary names. */
export function surroundingFindings(scene: Scene, heading: Element): Finding[] {
  const { page } = scene;
  const findings: Finding[] = [];
  const sourceOf = (image: Element) =>
    ["data-zoom-image", "data-src", "src"]
      .map((name) => attribute(image, name))
      .find((src) => src && !NOT_THE_PRODUCT.test(src.slice(0, 300)));
  const images = tagged(page, "img").filter((image) => Math.abs(image.index - heading.index) < REACH);
  const isUsable = (image: Element) => sourceOf(image) !== undefined && scene.isOwn(image);
  const image =
    images.find((each) => scene.fitsTitle(attribute(each, "alt") ?? "") > 0.7 && isUsable(each)) ??
    images.find((each) => closest(each, (box) => IMAGE_NAME.test(namesOf(box)), 4) && isUsable(each)) ??
    (images.length === 1 ? images.find(isUsable) : undefined);
  if (image) findings.push({ field: "image", raw: sourceOf(image) ?? "", confidence: 0.45, element: image });
  const description = page.elements
    .slice(heading.endIndex, heading.endIndex + REACH)
    .find(
      (box) =>
        textCount(box) > 0 &&
        textCount(box) < 80 &&
        /description/i.test(box.attributeSource) &&
        DESCRIPTION_NAME.test(namesOf(box)) &&
        textOf(page, box, 40).length >= 30 &&
        scene.isOwn(box),
    );
  if (description)
    findings.push({
      field: "description",
      raw: textOf(page, description, 5000),
      confidence: 0.48,
      element: description,
    });
  return findings;
}

export function breadcrumbTrail(scene: Scene, heading: Element): string[] | null {
  const { page } = scene;
  const trail = page.elements
    .slice(Math.max(0, heading.index - REACH), heading.index + 50)
    .find((box) => textCount(box) > 1 && textCount(box) < 25 && /breadcrumb/i.test(box.attributeSource));
  const links = trail ? page.elements.slice(trail.index, trail.endIndex).filter(({ tag }) => tag === "a") : [];
  return categoryPathOf(
    scene,
    links.map((link) => textOf(page, link, 200)),
  );
}
