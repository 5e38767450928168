import type { Claim } from "../../claim";
import { anyOf, words } from "../../languages/registry";
import { namesOf } from "../../page/names";
import { closest, type Element, type Text, textCount } from "../../page/tree";
import { PLATFORMS } from "../../platforms/registry";
import { availabilityInPhrase, CLAUSE_END, isAwaited } from "../../values/availability";
import { textsWithin, type VisiblePage } from "./visible-page";

const STOCK_NAME = /stock|availab|inventory|sold ?out|dispon|lager|liefer|nalich|presence/;
const CHOICE_NAME =
  /swatch|(size|colou?r|variant|option)s? (list|select|picker|option|item|button|box|value|label|chart|guide)|(\||product) (sizes?|colou?rs?|options?)( \||$)|filter|facet|modal|popup|popover|dialog|tooltip|review|pick ?up|store (list|finder|locator|availab)|error/;
const NOT_ABOUT_STOCK = anyOf("\\?", words("notAboutStock"));
const NOTIFY = anyOf(words("notify"));
const ABOUT_PRICE = anyOf(words("price"), "sale");
const STOCK_LABEL = anyOf(`^${words("stockLabel")} ?:`);
const MAX_DISTANCE = 120;

/** The stock state from the buy button and from the phrases near it. */
export function stockClaims(visible: VisiblePage): Claim[] {
  const { page, buyButton, heading } = visible;
  const claims: Claim[] = [];
  const add = (element: Element, raw: string, value: string, confidence: number) =>
    claims.push({ field: "availability", raw, value, confidence, element });
  const buttonSays = buyButton && !visible.isHidden(buyButton.element) && availabilityInPhrase(buyButton.label);
  const canBuy = buyButton?.isEnabled === true && !buttonSays && visible.distanceTo(buyButton.element.firstText) < 150;
  if (buyButton && buttonSays) add(buyButton.element, buyButton.label, buttonSays, buyButton.isEnabled ? 0.8 : 0.87);
  else if (buyButton && canBuy) add(buyButton.element, buyButton.label || "buy button", "in_stock", 0.5);
  const buttonAt = buyButton?.element.firstText ?? Infinity;
  const distanceTo = (at: number) => Math.min(visible.distanceTo(at), 3 * Math.abs(at - buttonAt));
  for (const at of textsWithin(page, distanceTo, MAX_DISTANCE)) {
    const { value: own, parent } = page.texts[at] as Text;
    if (parent.tag === "option" || visible.isHidden(parent)) continue;
    const distance = distanceTo(at);
    // "In stock:" alone is a label, and what follows it is the answer.
    const next = page.texts[at + 1];
    const value = own.endsWith(":") && next && !visible.isHidden(next.parent) ? `${own} ${next.value}` : own;
    if (value.length > (distance < 15 ? 140 : 80) || parent === heading) continue;
    const isInvitation = !canBuy && distance < 40 && NOTIFY.test(value) && !ABOUT_PRICE.test(value);
    const said = isInvitation ? "out_of_stock" : stateIn(value);
    if (!said || !visible.isOwn(parent) || isInChoice(parent)) continue;
    const isToCome = !isInvitation && isAwaited(said === "in_stock" ? lineAt(visible, at) : value);
    const state = isToCome ? (canBuy ? "backorder" : "out_of_stock") : said;
    const isNamed =
      STOCK_LABEL.test(value) ||
      closest(parent, (each) => textCount(each) < 8 && STOCK_NAME.test(namesOf(each)), 2) !== null;
    // Themes print every badge and message, and let a style sheet show the one that applies.
    const isDoubtful =
      canBuy &&
      state !== "in_stock" &&
      (/badge|label/.test(namesOf(parent)) || (!isNamed && (isToCome || state === "out_of_stock")));
    const confidence = isDoubtful
      ? 0.2
      : isInvitation
        ? 0.45
        : (isNamed ? 0.75 : 0.6) - (0.3 * distance) / MAX_DISTANCE;
    add(parent, value, state, canBuy && state === "out_of_stock" ? confidence * 0.8 : confidence);
    if (claims.length > 5) break;
  }
  // A phrase is beyond doubt when the button is off as well, or has given way to a waiting list.
  const [strongest, second] = claims
    .filter(({ value }) => value === "out_of_stock")
    .sort((one, other) => other.confidence - one.confidence);
  const isContradicted = claims.some(({ value }) => value === "in_stock");
  if (strongest && !canBuy && !isContradicted && strongest.confidence > 0.5) {
    const isConfirmed = (second && second.raw !== strongest.raw) || (buyButton !== null && !buttonSays);
    if (isConfirmed) strongest.confidence = 0.87;
  }
  return [...claims, ...PLATFORMS.flatMap(({ stockClaims }) => stockClaims?.(visible) ?? [])];
}

/** "In stock, delivery on Monday" speaks of stock before it speaks of something else. */
function stateIn(phrase: string) {
  const state = availabilityInPhrase(phrase);
  if (!state || !NOT_ABOUT_STOCK.test(phrase)) return state;
  const [first = ""] = phrase.split(CLAUSE_END);
  return !NOT_ABOUT_STOCK.test(first) && availabilityInPhrase(first) === "in_stock" ? "in_stock" : null;
}

/** A text with its neighbours on the line, since styling cuts a phrase: "Back <b>in stock</b> soon". */
function lineAt({ page: { texts }, isHidden }: VisiblePage, at: number): string {
  const [before, own, after] = [texts[at - 1], texts[at], texts[at + 1]];
  return [own?.gap === " " && before, own, after?.gap === " " && after]
    .flatMap((text) => (text && !isHidden(text.parent) ? text.value.slice(0, 140) : []))
    .join(" ");
}

/** A size that is sold out says nothing of the product. */
function isInChoice(element: Element): boolean {
  const isChoice = (each: Element) =>
    /^(option|label|select|dialog)$/.test(each.tag) || (textCount(each) < 40 && CHOICE_NAME.test(namesOf(each)));
  return closest(element, isChoice, 3) !== null;
}
