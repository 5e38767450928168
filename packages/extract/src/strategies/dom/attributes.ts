import type { Field } from "@crawldeck/model/fields";
import type { Claim } from "../../claim";
import { attribute, attributesOf, closest, type Element } from "../../page/tree";
import { asPrice, shifted } from "../../values/amount";
import { machineAmount } from "../../values/machine-amount";
import type { VisiblePage } from "./visible-page";

/** Only names that say what they hold. `data-amount` or `data-value` could be anything. */
const NAMES: readonly (readonly [RegExp, Field, number])[] = [
  [/^((product|item)[-_]?)?(sku|article[-_]?(number|no))$|^product[-_]?code$/i, "sku", 0.45],
  [/^(product|item)[-_]?id$/i, "sku", 0.15],
  [/^((product|item)[-_]?)?(ean|gtin|upc)$/i, "gtin", 0.5],
  [/^((product|item)[-_]?)?brand$/i, "brand", 0.5],
  [/^((product|item)[-_]?)?price$/i, "price", 0.42],
];

/** What the page keeps for its scripts on the buy button, in that button's form, and around the heading. */
export function attributeClaims(visible: VisiblePage): Claim[] {
  const { page, heading, buyButton } = visible;
  const form = buyButton && closest(buyButton.element, ({ tag }) => tag === "form", 8);
  const inputs = form
    ? page.elements.slice(form.index, Math.min(form.endIndex, form.index + 300)).filter(({ tag }) => tag === "input")
    : [];
  const claims = inputs.flatMap((input) => claimOf(visible, input, attribute(input, "name") ?? "", "value"));
  const wrappers = new Set<Element>();
  for (const start of [buyButton?.element, heading]) for (let box = start; box; box = box.parent) wrappers.add(box);
  const below = heading ? page.elements.slice(heading.endIndex, heading.endIndex + 150) : [];
  const coded = below.filter((box) => /\sdata-(product-)?sku=/i.test(box.attributeSource) && visible.isOwn(box));
  // Several such elements, or a choice, are variants or other products.
  if (coded[0] && coded.length === 1 && !/^(label|option|input|li)$/.test(coded[0].tag)) wrappers.add(coded[0]);
  for (const box of wrappers) {
    for (const name of attributesOf(box).filter((text, at) => at % 2 === 0 && text.startsWith("data-"))) {
      claims.push(...claimOf(visible, box, name.slice(5), name));
    }
  }
  return claims.slice(0, 12);
}

function claimOf({ shownAmounts }: VisiblePage, element: Element, name: string, path: string): Claim[] {
  const [, field, confidence = 0] = NAMES.find(([pattern]) => pattern.test(name)) ?? [];
  const raw = field && attribute(element, path)?.trim();
  if (!field || !raw || raw.length > 60) return [];
  if (field !== "price") return [{ field, raw, confidence, element, path }];
  const value = machineAmount(raw, shownAmounts);
  // A whole number may be in cents, and nothing here says which.
  const isSure =
    value !== null &&
    (!/^\d{3,}$/.test(raw) || (shownAmounts.has(asPrice(value)) && !shownAmounts.has(asPrice(shifted(value, 2)))));
  // Beside printed prices it can only confirm one: it is often the price before a discount.
  return isSure ? [{ field, raw, value, confidence: shownAmounts.size > 0 ? 0.2 : confidence, element, path }] : [];
}
