import { namesOf } from "../../page/names";
import { PRICE_NAME, type PriceTag } from "../../page/price-tags";
import { attribute, closest, commonAncestor, type Element, tagged, textBetween, textCount } from "../../page/tree";
import { PLATFORMS } from "../../platforms/registry";
import { asPrice, westernised } from "../../values/amount";
import { moneyIn } from "../../values/money";
import {
  BEFORE_TAX,
  BY_WEIGHT,
  CURRENT_LABEL,
  CURRENT_NAME,
  FORMER_LABEL,
  FORMER_NAME,
  FREE_DELIVERY,
  FROM_LABEL,
  ORDINARY_LABEL,
  OTHER_AFTER,
  OTHER_BEFORE,
  OTHER_NAME,
  OTHER_WAY,
  RANGE_LINK,
  REGULAR_LABEL,
  REGULAR_NAME,
  TAX_LABEL,
  WITH_TAX,
  WORTH_AFTER,
  WORTH_BEFORE,
} from "./price-words";
import type { VisiblePage } from "./visible-page";

/** What the words and the markup around an amount say that it is. */
export interface PriceRole {
  tag: PriceTag;
  /** The largest element that holds this amount and no other. */
  wrapper: Element;
  before: string;
  after: string;
  /** It opens a range, or is one choice among several, that goes up to this. */
  upTo: number | undefined;
  isRangeEnd: boolean;
  isStruck: boolean;
  /** It is called old or original, which some themes also call the only price. */
  isFormer: boolean;
  isRegular: boolean;
  isCurrent: boolean;
  isLabelledPrice: boolean;
  isNamedPrice: boolean;
  /** Delivery, a saving, an instalment, a unit or members' price. */
  isOther: boolean;
  /** Such an amount is the price all the same where the page shows no better one. */
  isLastResort: boolean;
  isBeforeTax: boolean;
  isWithTax: boolean;
  isProse: boolean;
  /** Words that are not known here lead up to it. */
  isWorded: boolean;
}

export const STRUCK_LEVELS = 4;

export function isStruckThrough(element: Element): boolean {
  return closest(element, strikesThrough, STRUCK_LEVELS) !== null;
}

function strikesThrough(element: Element): boolean {
  return /^(del|s|strike)$/.test(element.tag) || /line-through/i.test(attribute(element, "style") ?? "");
}

export function roleOf(visible: VisiblePage, tag: PriceTag, previous?: PriceTag, next?: PriceTag): PriceRole {
  const wrappers = wrappersOf(visible, tag, [previous, next]);
  const names = wrappers.map(namesOf).join(" | ");
  const before = (tag.before.trim() || neighbour(visible, tag, -1, previous)).slice(-60);
  const after = (tag.after.trim() || neighbour(visible, tag, 1, next)).slice(0, 60);
  const isStruck = wrappers.some(strikesThrough);
  // Names such as "has-old-price" and "before:block" describe something else.
  const ownNames = names.replace(/\| (has|with|no|not|without) [^|]*|[^|]*:[^|]*/g, "");
  // "font-normal" and "w-full" say nothing of a price, so a qualifier must stand alone or beside the word itself.
  const qualifiers = ownNames
    .split("|")
    .filter((name) => PRICE_NAME.test(name) || /^(is |product )?\w+$/.test(name.trim()))
    .join("|");
  const isCalledMain = wrappers
    .slice(0, 2)
    .some((each) => /(final|main|current) price|price (final|main|current)/.test(namesOf(each)));
  const isCalledOther = OTHER_NAME.test(isCalledMain ? ownNames.replace(/\| \w+ ?(?=\||$)/g, "") : ownNames);
  const isLabelledOther = (OTHER_BEFORE.test(before) && !FREE_DELIVERY.test(before)) || OTHER_AFTER.test(after);
  // Words of tax before an amount may as well end the line of the amount before it.
  const label = /[:：]$/.test(before) || TAX_LABEL.test(before) ? before : "";
  const labels = [before, spokenLabel(tag, wrappers)];
  const isLabelled = (pattern: RegExp) => labels.some((each) => each && pattern.test(each));
  const isLabelledPrice = isLabelled(CURRENT_LABEL);
  const isWorth = isLabelled(WORTH_BEFORE) || WORTH_AFTER.test(after);
  const control = controlOf(visible, tag);
  const wrapper = wrappers.at(-1) ?? tag.element;
  const outer = wrapper.parent;
  const isOpen =
    FROM_LABEL.test(before) || followsFrom(visible, tag, previous) || control === "radio" || control === "option";
  return {
    tag,
    wrapper,
    before,
    after,
    upTo: next && isRange(visible, tag, next) ? Number(next.amount) : isOpen ? Infinity : undefined,
    isRangeEnd: previous !== undefined && isRange(visible, previous, tag),
    isStruck:
      isStruck ||
      /line through|strike|crossed/.test(ownNames) ||
      PLATFORMS.some(({ isStruck }) => isStruck && wrappers.some(isStruck)),
    isFormer: FORMER_NAME.test(qualifiers) || isLabelled(FORMER_LABEL) || isWorth,
    isRegular: REGULAR_NAME.test(qualifiers) || isLabelled(REGULAR_LABEL),
    isCurrent: CURRENT_NAME.test(qualifiers) || wrappers.some((each) => each.tag === "ins"),
    isLabelledPrice,
    isNamedPrice:
      PRICE_NAME.test(names) ||
      isLabelledPrice ||
      (!!outer && textCount(outer) < 15 && PRICE_NAME.test(namesOf(outer))),
    isOther:
      (isCalledOther || isLabelledOther || isWorth || control === "checkbox" || OTHER_WAY.test(before)) &&
      !ORDINARY_LABEL.test(`${before} ${after}`),
    isLastResort: !isCalledOther && (OTHER_WAY.test(before) || (before === "" && BY_WEIGHT.test(after))),
    isBeforeTax:
      BEFORE_TAX.test(after.slice(0, 22)) ||
      BEFORE_TAX.test(label) ||
      /\b(excl?|excluding|without) (tax|vat)|\| price tax( \||$)/.test(names),
    isWithTax: WITH_TAX.test(after.slice(0, 22)) || WITH_TAX.test(label),
    isWorded: /\p{L}{4}/u.test(before) && !isLabelledPrice && !isOpen && !FREE_DELIVERY.test(before),
    isProse: tag.before.length + tag.after.length > 45,
  };
}

function isRange({ page }: VisiblePage, low: PriceTag, high: PriceTag): boolean {
  if (Number(low.amount) >= Number(high.amount) || high.firstText > low.endText + 1) return false;
  const parts =
    low.firstText === high.firstText
      ? [low.after]
      : [low.after, textBetween(page, low.endText, high.firstText, 20), high.before];
  return RANGE_LINK.test(parts.join("").trim());
}

/** "From €50 €40": the word stands before the struck price, and holds for both. */
function followsFrom({ page }: VisiblePage, tag: PriceTag, previous: PriceTag | undefined): boolean {
  if (!previous || previous.endText !== tag.firstText || Number(previous.amount) <= Number(tag.amount)) return false;
  return FROM_LABEL.test(previous.before || (page.texts[previous.firstText - 1]?.value ?? ""));
}

/** What a screen reader is told just before the amount. */
function spokenLabel(tag: PriceTag, wrappers: readonly Element[]): string {
  const holder = closest(tag.element, ({ attributeSource }) => attributeSource.includes("aria-label"), 3);
  const label = westernised((holder && attribute(holder, "aria-label")?.slice(0, 200)) ?? "");
  const amounts = moneyIn(label);
  const at = amounts.findIndex(({ amount }) => asPrice(amount) === tag.amount);
  if (at >= 0) return label.slice(amounts[at - 1]?.end ?? 0, amounts[at]?.start);
  return holder && amounts.length === 0 && wrappers.includes(holder) ? label : "";
}

/** The kind of control whose label the amount is. */
function controlOf({ page }: VisiblePage, tag: PriceTag): string | null {
  const label = closest(tag.element, (each) => each.tag === "label" || each.tag === "option", 4);
  if (label?.tag !== "label") return label?.tag ?? null;
  const id = attribute(label, "for");
  const input = tagged(page, "input")
    .slice(0, 500)
    .find((each) => (id ? attribute(each, "id") === id : each.index > label.index && each.index < label.endIndex));
  return input ? attribute(input, "type") : null;
}

/** The elements that wrap this amount and no other, innermost first. */
function wrappersOf(visible: VisiblePage, tag: PriceTag, others: (PriceTag | undefined)[]): Element[] {
  const wrappers: Element[] = [];
  for (let box: Element | null = tag.element; box?.parent && wrappers.length < 5; box = box.parent) {
    const { firstText, endText } = box;
    const holds = (text: number) => firstText <= text && text < endText;
    const holdsOther = others.some((other) => other && other.amount !== tag.amount && holds(other.firstText));
    if (wrappers.length > 0 && (holdsOther || textCount(box) > 7 || holds(visible.heading?.firstText ?? -1))) break;
    wrappers.push(box);
  }
  return wrappers;
}

/** The words next to an amount, unless they belong to the heading, to another amount or to another block. */
function neighbour({ page, heading }: VisiblePage, tag: PriceTag, direction: 1 | -1, other?: PriceTag): string {
  // A table may give the colon a cell of its own.
  if (direction === -1 && page.texts[tag.firstText - 1]?.value === ":")
    return `${page.texts[tag.firstText - 2]?.value.slice(-50) ?? ""}:`;
  const at = direction === 1 ? tag.endText : tag.firstText - 1;
  const text = page.texts[at];
  if (!text || text.value.length > 50 || (heading && heading.firstText <= at && at < heading.endText)) return "";
  if (other && other.firstText <= at && at < other.endText) return "";
  const shared = commonAncestor(tag.element, text.parent);
  const gap = page.texts[direction === 1 ? at : at + 1]?.gap;
  const isLabel = direction === -1 && (/[:：]$/.test(text.value) || text.parent.tag === "dt");
  if (direction === 1 && (/[:：]$/.test(text.value) || text.parent.tag === "dt")) return "";
  if (gap === "\n" && !isLabel && textCount(shared) > tag.endText - tag.firstText + 2) return "";
  if (other) {
    const theirs = commonAncestor(other.element, text.parent);
    if (theirs.depth > shared.depth) return "";
    // Between two amounts, "Save" leads to the second and "per month" follows the first.
    if (
      direction === 1 &&
      other.firstText === at + 1 &&
      theirs === shared &&
      OTHER_BEFORE.test(text.value) &&
      !/^[/(]/.test(text.value)
    )
      return "";
  }
  if (/^[-–−]$/.test(text.value) && gap !== "") return "";
  return direction === 1 && text.value.length < 4
    ? textBetween(page, at, Math.min(at + 2, shared.endText), 60)
    : text.value;
}
