import type { Context } from "../context";
import { CUE, cued } from "./cues";
import { namesOf } from "./names";
import { attribute, closest, type Element, tagged, textCount, textOf } from "./tree";

/** One of the things among which a buyer chooses: an option, a radio button or a swatch. */
export interface Choice {
  element: Element;
  /** The element that holds its words. */
  label: Element;
  text: string;
  /** The same for the choices of one list. */
  group: string;
  /** What the page calls the list. */
  names: string;
  isMarked: boolean;
}

const SWATCH = /swatch|size|colou?r|varia(nt|tion)|option|radio|selected[-_]?value/i;
/** A name with a colon is a style for a state, and not the state. */
const MARKED_NAME = /\|[^|:]* (?<!(not|un|non|no) )(selected|active|checked|current)\b[^|:]*(\||$)/;
const MARKING = ["aria-checked", "aria-selected", "aria-pressed", "aria-current", "data-selected", "data-state"];
const MAY_BE_SWATCH = /selected|active|checked|current|pressed|data-price/i;
const NOT_A_VARIANT =
  /qty|quantity|menge|anzahl|sort|currency|country|language|locale|rating|thumb|gallery|\btabs?\b|guide|chart|filter|review|gift|shipping/;
/** How far from the heading a swatch may be, in elements. */
const REACH = { before: 300, after: 1500 };
const MAX_CHOICES = 2000;

const known = new WeakMap<Element, Choice[]>();

/** The page's options and radio buttons, and its swatches that are marked or priced. */
export function choicesOf(context: Context): Choice[] {
  const { root } = context.page;
  const choices = known.get(root) ?? findChoices(context);
  known.set(root, choices);
  return choices;
}

function findChoices({ page, heading, isForeign }: Context): Choice[] {
  const choices: Choice[] = [];
  const add = (element: Element, label: Element, list: Element, names: string, isMarked: boolean) => {
    if (NOT_A_VARIANT.test(names) || isForeign(element)) return;
    const group = element.tag === "input" ? `${attribute(element, "name")}` : `${list.index}`;
    choices.push({ element, label, text: textOf(page, label, 200), group, names, isMarked });
  };
  const has = (element: Element, name: string) =>
    element.attributeSource.length > name.length && attribute(element, name) !== null;
  const controlNames = (control: Element) => `${attribute(control, "name")?.toLowerCase() ?? ""}${namesOf(control)}`;
  for (const select of tagged(page, "select").slice(0, 50)) {
    const names = controlNames(select);
    if (NOT_A_VARIANT.test(names) || isForeign(select)) continue;
    for (const option of page.elements.slice(select.index, Math.min(select.endIndex, select.index + 600)))
      if (option.tag === "option") add(option, option, select, names, has(option, "selected"));
  }
  const radios = tagged(page, "input").filter(({ attributeSource }) => /type=["']?radio/i.test(attributeSource));
  const labels = new Map(radios[0] && tagged(page, "label").map((label) => [attribute(label, "for") ?? "", label]));
  labels.delete("");
  for (const radio of radios.slice(0, MAX_CHOICES)) {
    const label = labels.get(attribute(radio, "id") ?? "") ?? closest(radio, ({ tag }) => tag === "label", 2) ?? radio;
    add(radio, label, radio, controlNames(radio), has(radio, "checked"));
  }
  const origin = heading?.index ?? 0;
  for (const box of cued(page, CUE.chosen)) {
    if (box.index < origin - REACH.before || box.index >= origin + REACH.after) continue;
    if (textCount(box) > 4 || /^(option|input|select)$/.test(box.tag) || !MAY_BE_SWATCH.test(box.attributeSource))
      continue;
    const isMarked =
      MARKING.some((name) => /^(true|checked|selected)$/.test(attribute(box, name) ?? "")) ||
      MARKED_NAME.test(namesOf(box));
    const list = closest(box, ({ attributeSource }) => SWATCH.test(attributeSource), 3);
    if (!list || !(isMarked || has(box, "data-price"))) continue;
    const row = closest(box, (each) => each.endIndex - each.index > box.endIndex - box.index + 1) ?? box;
    add(box, box, row, namesOf(box) + namesOf(list), isMarked);
  }
  return choices;
}
