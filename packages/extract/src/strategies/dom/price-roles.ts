import { namesOf } from "../../page/names";
import { PRICE_NAME, type PriceTag } from "../../page/price-tags";
import { attribute, commonAncestor, type Element, textBetween, textCount } from "../../page/tree";
import {
  BEFORE_TAX,
  BY_WEIGHT,
  CURRENT_LABEL,
  CURRENT_NAME,
  FORMER_LABEL,
  FORMER_NAME,
  FREE_DELIVERY,
  ORDINARY_LABEL,
  OTHER_AFTER,
  OTHER_BEFORE,
  OTHER_NAME,
  OTHER_WAY,
  REGULAR_LABEL,
  REGULAR_NAME,
  WITH_TAX,
} from "./price-words";
import type { VisiblePage } from "./visible-page";

/** What the words and the markup around an amount say that it is. */
export interface PriceRole {
  tag: PriceTag;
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
}

const TAX_LABEL = /^(price|preis|prix|precio|prezzo|preço|prijs|pris|cena|cijena|hind|kaina|цена) |税込|税抜|本体価格/i;

export function roleOf(visible: VisiblePage, tag: PriceTag, previous?: PriceTag, next?: PriceTag): PriceRole {
  const wrappers = wrappersOf(visible, tag, [previous, next]);
  const names = wrappers.map(namesOf).join(" | ");
  const before = (tag.before.trim() || neighbour(visible, tag, -1, previous)).slice(-60);
  const after = (tag.after.trim() || neighbour(visible, tag, 1, next)).slice(0, 60);
  const isStruck = wrappers.some(
    (each) => /^(del|s|strike)$/.test(each.tag) || /line-through/i.test(attribute(each, "style") ?? ""),
  );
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
  const isLabelledPrice = CURRENT_LABEL.test(before);
  const outer = wrappers.at(-1)?.parent;
  return {
    tag,
    isStruck:
      isStruck ||
      /line through|strike|crossed/.test(ownNames) ||
      attribute(wrappers[1] ?? tag.element, "data-a-strike") === "true",
    isFormer: FORMER_NAME.test(qualifiers) || FORMER_LABEL.test(before),
    isRegular: REGULAR_NAME.test(qualifiers) || REGULAR_LABEL.test(before),
    isCurrent: CURRENT_NAME.test(qualifiers) || wrappers.some((each) => each.tag === "ins"),
    isLabelledPrice,
    isNamedPrice:
      PRICE_NAME.test(names) ||
      isLabelledPrice ||
      (!!outer && textCount(outer) < 15 && PRICE_NAME.test(namesOf(outer))),
    isOther: (isCalledOther || isLabelledOther || OTHER_WAY.test(before)) && !ORDINARY_LABEL.test(`${before} ${after}`),
    isLastResort: !isCalledOther && (OTHER_WAY.test(before) || (before === "" && BY_WEIGHT.test(after))),
    isBeforeTax:
      BEFORE_TAX.test(after.slice(0, 22)) ||
      BEFORE_TAX.test(label) ||
      /\b(excl?|excluding|without) (tax|vat)|\| price tax( \||$)/.test(names),
    isWithTax: WITH_TAX.test(after.slice(0, 22)) || WITH_TAX.test(label),
    isProse: tag.before.length + tag.after.length > 45,
  };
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
  const isLabel = direction === -1 && /[:：]$/.test(text.value);
  if (direction === 1 && /[:：]$/.test(text.value)) return "";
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
