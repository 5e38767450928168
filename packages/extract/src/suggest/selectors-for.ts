import { attribute, attributesOf, type Element, type Tree, textOf } from "../page/tree";

/** A name with a long number in it belongs to one product or to one build of the site. */
const LASTING_NAME = /^(?!.*\d{3})[A-Za-z_][\w-]{0,60}$/;
/** The stem of a generated class, such as `Price_value__a8Xk2`. */
const GENERATED = /^([A-Za-z][\w-]{2,40}?)(?:__|--|-|_)(?=[\w-]*\d)[A-Za-z0-9]{4,10}$/;
const NAMING_ATTRIBUTE = /^(?:data-[\w-]+|itemprop|name|property|slot|role|type)$/;
const ANCESTORS = 5;

/** Selectors that reach an element, by its own names, by a label beside it, and by its place under an ancestor. */
export function selectorsFor(tree: Tree, element: Element): string[] {
  const own = namesFor(element);
  const selectors = [...own, ...labelled(tree, element)];
  let steps = "";
  let exactSteps = "";
  for (let at = element, level = 0; at.parent?.parent && level < ANCESTORS; at = at.parent, level++) {
    steps = ` > ${tagOf(at)}${steps}`;
    exactSteps = ` > ${tagOf(at)}:nth-of-type(${placeOf(tree, at)})${exactSteps}`;
    for (const anchor of namesFor(at.parent).slice(0, 3)) {
      selectors.push(anchor + steps, anchor + exactSteps, ...own.slice(0, 2).map((name) => `${anchor} ${name}`));
    }
  }
  return selectors;
}

/** Selectors made of the element's own id, classes and attributes. */
export function namesFor(element: Element): string[] {
  const tag = tagOf(element);
  const id = attribute(element, "id") ?? "";
  const names = LASTING_NAME.test(id) ? [`#${id}`] : [];
  for (let at = 0; at < Math.min(attributesOf(element).length, 24); at += 2) {
    const [name = "", value = ""] = attributesOf(element).slice(at, at + 2);
    if (!NAMING_ATTRIBUTE.test(name)) continue;
    if (/^[A-Za-z][\w:./+-]{0,60}$/.test(value)) names.push(`${tag}[${name}="${value}"]`);
    else if (name.startsWith("data-")) names.push(`${tag}[${name}]`);
  }
  for (const name of attribute(element, "class")?.trim().split(/\s+/, 4) ?? []) {
    const stem = GENERATED.exec(name)?.[1];
    if (stem) names.push(`${tag}[class*="${stem}"]`);
    if (LASTING_NAME.test(name)) names.push(`${tag}.${name}`);
  }
  return /^(?:main|body|h1|article|form)$|-/.test(tag) ? [...names, tag] : names;
}

function labelled(tree: Tree, element: Element): string[] {
  const previous = siblingsBefore(tree, element).at(-1);
  if (!previous) return [];
  const label = textOf(tree, previous, 41);
  const next = ` + ${tagOf(element)}`;
  const byText = /^\p{L}[\p{L} :.]{1,39}$/u.test(label) ? [`${tagOf(previous)}:contains("${label}")`] : [];
  return [...byText, ...namesFor(previous).slice(0, 1)].map((selector) => selector + next);
}

function placeOf(tree: Tree, element: Element): number {
  return siblingsBefore(tree, element).filter(({ tag }) => tag === element.tag).length + 1;
}

function siblingsBefore({ elements }: Tree, { parent, index }: Element): Element[] {
  const siblings: Element[] = [];
  for (let at = elements[(parent?.index ?? index) + 1]; at && at.index < index; at = elements[at.endIndex]) {
    siblings.push(at);
  }
  return siblings;
}

function tagOf({ tag }: Element): string {
  return /^[a-z][\w-]*$/.test(tag) ? tag : "*";
}
