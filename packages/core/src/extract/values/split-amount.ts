import { type Element, type Tree, textCount } from "../page/tree";
import { parseAmount, westernised } from "./amount";

const WHOLE_THEN_CENTS =
  /^[^\d]{0,12}?(\d{1,3}(?:[ .,'’]?\d{3})*)\|?[ ]?(?:[.,]|[^\d|]{1,3})?\|(?:[.,]\|?)?(\d{2})(?:[ |]?[^\d%]{0,12})$/;

/** The amount in an element that sets its cents apart, such as `19<sup>99</sup>`, which would read as 1999. */
export function splitAmount(tree: Tree, element: Element): string | null {
  if (textCount(element) < 2 || textCount(element) > 6) return null;
  const parts = tree.texts.slice(element.firstText, element.endText).map(({ value }) => value.slice(0, 40));
  const match = WHOLE_THEN_CENTS.exec(westernised(parts.join("|")));
  return match ? parseAmount(`${match[1]?.replace(/\D/g, "")}.${match[2]}`) : null;
}
