import { namesOf } from "../page/names";
import { closest, type Element, type Tree, textCount } from "../page/tree";
import { parseAmount, westernised } from "./amount";
import { signIn } from "./currency";

/** Over texts joined by bars: a lead, the whole part, what stands between, two digits, a tail. */
const WHOLE_THEN_CENTS = /^([^\d]{0,12}?)(\d{1,3}(?:[ .,'’]?\d{3})*)([^\d(]{1,8})(\d{2})([^\d%)]{0,12})$/;
const CENTS_NAME = /cent|decimal|fraction|penn|kop|\bsup|minor|small/;

/** The amount in an element that sets its cents apart, such as `19<sup>99</sup>`, which would read as 1999. */
export function splitAmount(tree: Tree, element: Element): string | null {
  if (textCount(element) < 2 || textCount(element) > 6) return null;
  const texts = tree.texts.slice(element.firstText, element.endText);
  const match = WHOLE_THEN_CENTS.exec(westernised(texts.map(({ value }) => value.slice(0, 40)).join("|")));
  const [, lead = "", whole = "", between = "", cents = "", tail = ""] = match ?? [];
  const holder = texts.findLast(({ value }) => /\d/.test(value));
  if (!between.includes("|") || !holder) return null;
  const separator = between.replace(/[| ]/g, "");
  const isSetAsCents =
    closest(
      holder.parent,
      (each) => each !== element && (/^(sup|small)$/.test(each.tag) || CENTS_NAME.test(namesOf(each))),
      1,
    ) !== null;
  // Two digits after a price may as well be another price, or count reviews.
  const signs = [lead, separator, tail].map(signIn);
  const endsThere = !/\p{L}/u.test(tail.replace(signs[2] ?? "", ""));
  const isCents =
    /^[.,]+$/.test(separator) ||
    (signs.filter(Boolean).length <= 1 &&
      ((separator === "" && (isSetAsCents || (endsThere && (holder.gap === "" || signs[2] !== null)))) ||
        (signs[1] === separator.replace(/^[.,]|,$/, "") &&
          (isSetAsCents || (holder.gap === "" && endsThere && separator === "€")))));
  return isCents ? parseAmount(`${whole.replace(/\D/g, "")}.${cents}`) : null;
}
