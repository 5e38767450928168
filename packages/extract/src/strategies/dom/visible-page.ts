import type { Context } from "../../context";
import { anyOf, words } from "../../languages/registry";
import { namesOf } from "../../page/names";
import { attribute, closest, type Element, type Text, type Tree, tagged, textCount, textOf } from "../../page/tree";
import { cardFinder } from "./cards";

/** The visible page, arranged around the product's heading and its buy button. */
export interface VisiblePage extends Context {
  cardOf(element: Element): Element | null;
  /** Neither in a foreign region nor in another product's tile. */
  isOwn(element: Element): boolean;
  /** How far a text is from the heading, in visible texts. What stands before the heading counts as further. */
  distanceTo(textIndex: number): number;
  buyButton: { element: Element; label: string; isEnabled: boolean } | null;
}

const BUY = anyOf(words("buy"));
const BUY_NAME =
  /add ?(to|2) ?(cart|bag|basket)|\bbuy (button|btn|now)|\b(button|btn) (cart|buy)\b|product form submit/;
const MAX_BUTTONS = 4000;

export function visiblePageOf(context: Context): VisiblePage {
  const { page, heading, isHidden, isForeign } = context;
  const cardOf = cardFinder(context);
  const isOwn = (element: Element) => !isForeign(element) && !cardOf(element);
  // With no heading, the best that is known of the product's place is where the page's content begins.
  const origin = (heading ?? tagged(page, "main")[0])?.firstText ?? 0;
  const room = roomOf(page.texts, origin, isHidden);
  const distanceTo = (textIndex: number) => {
    const offset = (room[textIndex] ?? 0) - (room[origin] ?? 0);
    return offset >= 0 ? offset : -2.5 * offset;
  };
  const visible: VisiblePage = Object.assign({ cardOf, isOwn, distanceTo, buyButton: null }, context);
  visible.buyButton = findBuyButton(visible);
  return visible;
}

/** The indexes of the texts that are no further off than this. */
export function textsWithin({ texts }: Tree, distanceTo: (textIndex: number) => number, reach: number): number[] {
  const near: number[] = [];
  for (let at = 0; at < texts.length; at++) if (distanceTo(at) <= reach) near.push(at);
  return near;
}

/** For each text, how many before it take room on the screen. A list of sizes or countries takes none. */
function roomOf(texts: readonly Text[], origin: number, isHidden: Context["isHidden"]): Int32Array {
  const room = new Int32Array(texts.length + 1);
  for (let at = 0; at < texts.length; at++) {
    const { parent } = texts[at] as Text;
    const takesRoom = parent.tag !== "option" && (Math.abs(at - origin) > 200 || !isHidden(parent));
    room[at + 1] = (room[at] ?? 0) + Number(takesRoom);
  }
  return room;
}

function findBuyButton({ page, isHidden, isOwn, distanceTo }: VisiblePage): VisiblePage["buyButton"] {
  let best: VisiblePage["buyButton"] = null;
  let bestDistance = 400;
  const consider = (element: Element, label: string, isControl: boolean) => {
    const distance = distanceTo(element.firstText) + (isHidden(element) ? 200 : 0);
    if (distance >= bestDistance) return;
    if (!(BUY.test(label) || (isControl && BUY_NAME.test(namesOf(element)))) || !isOwn(element)) return;
    const isDisabled =
      attribute(element, "disabled") !== null ||
      attribute(element, "aria-disabled") === "true" ||
      /(^|\s|--)disabled(\s|$)/.test(attribute(element, "class") ?? "");
    [best, bestDistance] = [{ element, label, isEnabled: !isDisabled && !isHidden(element) }, distance];
  };
  const isNear = (element: Element) => distanceTo(element.firstText) < bestDistance;
  for (const button of tagged(page, "button").slice(0, MAX_BUTTONS)) {
    if (isNear(button)) consider(button, textOf(page, button, 60) || (attribute(button, "aria-label") ?? ""), true);
  }
  for (const input of tagged(page, "input").slice(0, MAX_BUTTONS)) {
    if (!isNear(input) || !/^(submit|button|image)$/i.test(attribute(input, "type") ?? "")) continue;
    consider(input, (attribute(input, "value") ?? attribute(input, "alt") ?? "").slice(0, 60), true);
  }
  for (const at of textsWithin(page, distanceTo, bestDistance)) {
    const { value, parent } = page.texts[at] as Text;
    if (value.length > 30 || distanceTo(at) >= bestDistance || !BUY.test(value)) continue;
    consider(
      closest(parent, (each) => /^(a|button)$/.test(each.tag) && textCount(each) < 6, 3) ?? parent,
      value,
      false,
    );
  }
  return best;
}
