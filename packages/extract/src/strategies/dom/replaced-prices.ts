import { commonAncestor, textBetween, textCount } from "../../page/tree";
import type { PriceRole } from "./price-roles";
import type { VisiblePage } from "./visible-page";

/** The amounts that are no longer asked: struck through, or standing beside the sale price that replaced them. */
export function replacedPrices(visible: VisiblePage, roles: readonly PriceRole[]): Set<PriceRole> {
  const replaced = new Set(
    roles.filter((role) => role.isStruck || roles.some((other) => replaces(visible, other, role))),
  );
  for (const role of roles) for (const each of explainedBySaving(roles, role)) replaced.add(each);
  // Screen readers are given each amount once more, with no styling.
  for (const role of roles) {
    const isEcho = (other: PriceRole) =>
      other.tag.amount === role.tag.amount && areNeighbours(other, role, 2) && replaced.has(other);
    const hasLower = (other: PriceRole) =>
      isHigher(role, other) && !other.isOther && !other.isBeforeTax && areNeighbours(other, role, 2);
    if (roles.some(isEcho) && roles.some(hasLower)) replaced.add(role);
  }
  return replaced;
}

/** Whether one amount is the sale price that stands beside another. Style sheets often do the striking. */
function replaces(visible: VisiblePage, lower: PriceRole, higher: PriceRole): boolean {
  if (!isHigher(higher, lower) || lower.isOther || lower.isStruck || lower.isProse || lower.isBeforeTax) return false;
  if (visible.isHidden(lower.tag.element)) return false;
  // The words "incl. VAT" often follow both prices of a sale, so they count only where no discount is marked.
  if (higher.isWithTax && !lower.isWithTax && !higher.isFormer && !lower.isCurrent) return false;
  const isOffered = lower.isCurrent || (lower.isLabelledPrice && !lower.isRegular);
  if (higher.isFormer || (higher.isRegular && isOffered)) return areNeighbours(lower, higher, 6);
  if (isDiscountStated(visible, lower, higher)) return true;
  if (!areNeighbours(lower, higher, 2) || higher.isOther || higher.isProse || lower.isFormer) return false;
  if ((higher.isCurrent && !lower.isCurrent) || Number(lower.tag.amount) < 0.3 * Number(higher.tag.amount))
    return false;
  if (lower.tag.sign && higher.tag.sign && lower.tag.sign !== higher.tag.sign) return false;
  const [first, second] =
    lower.tag.firstText <= higher.tag.firstText ? [lower.tag, higher.tag] : [higher.tag, lower.tag];
  const between =
    `${first.after} ${textBetween(visible.page, first.endText, second.firstText, 40)} ${second.before}`.trim();
  const isPlainPair = between === "" || /^[-−]? ?\d+ ?%|^(now|sale)/i.test(between);
  const shared = commonAncestor(first.element, second.element);
  return isPlainPair && textCount(shared) <= 10 && !/^(select|ul|ol|tr|tbody|table)$/.test(shared.tag);
}

/** Whether a percentage beside two amounts is the discount from one to the other, which holds in every language. */
export function isDiscountStated({ page }: VisiblePage, lower: PriceRole, higher: PriceRole): boolean {
  if (!areNeighbours(lower, higher, 3) || higher.isOther) return false;
  const [from, to] = [
    Math.min(lower.tag.firstText, higher.tag.firstText),
    Math.max(lower.tag.endText, higher.tag.endText),
  ];
  const discount = 100 * (1 - Number(lower.tag.amount) / Number(higher.tag.amount));
  const stated = textBetween(page, from - 1, to + 2, 200).matchAll(/[-−–] ?(\d\d?) ?%/g);
  return [...stated].some(([, percent]) => Math.abs(Number(percent) - discount) < 1);
}

/** An amount and the saving on it, where the two amounts that follow add up to it. A total would stand last. */
function explainedBySaving(roles: readonly PriceRole[], former: PriceRole): PriceRole[] {
  const [one, other] = roles
    .filter((role) => role.tag.firstText > former.tag.firstText && areNeighbours(role, former, 6))
    .sort((a, b) => a.tag.firstText - b.tag.firstText);
  if (!one || !other || one.isOther || other.isOther || former.isWithTax || former.isCurrent) return [];
  if (one.isBeforeTax || other.isBeforeTax || one.tag.amount === other.tag.amount) return [];
  const rest = Number(former.tag.amount) - Number(one.tag.amount) - Number(other.tag.amount);
  return Math.abs(rest) < 0.005 ? [former, isHigher(one, other) ? other : one] : [];
}

export function isHigher(one: PriceRole, other: PriceRole): boolean {
  return Number(one.tag.amount) > Number(other.tag.amount);
}

export function areNeighbours({ tag: one }: PriceRole, { tag: other }: PriceRole, texts: number): boolean {
  return Math.max(one.firstText - other.endText, other.firstText - one.endText) <= texts;
}
