import { shownOf } from "@crawldeck/model/capture";
import { type FieldValue, isListType } from "@crawldeck/model/field-types";
import type { PageRule, Rule } from "@crawldeck/model/rules";
import { utf8Of } from "../charset/decode-html";
import { fromRaw } from "../charset/raw-text";
import { parseTree } from "../page/parse-tree";
import { attributesOf, closest, type Element, textCount } from "../page/tree";
import type { PageInput } from "../page-input";
import { splitAmount } from "../values/split-amount";
import { findPlaces } from "./find-places";
import { ruleCost } from "./rule-cost";
import { selectorsFor } from "./selectors-for";
import { essenceOf, soughtValue } from "./sought-value";
import { openPage, type PageAndField } from "./try-rules";

const MOST_DESCENDANTS = 30;
const TRIED_RULES = 300;
const KEPT_RULES = 40;
const VALUE_ATTRIBUTE = /^(?:content|value|alt|title|aria-label)$/;
const ADDRESS_ATTRIBUTE = /^(?:data-[\w-]*(?:src|image|zoom)|src|href|content)$/;

/** The page with each element's number in an attribute, since a browser may build another tree from it than we do. */
export function numberElements(input: Pick<PageInput, "body" | "contentType" | "parts">): string {
  const { body, contentType } = shownOf(input);
  const { bytes, elements } = parseTree(utf8Of(body, contentType).bytes);
  const rawHtml = bytes.toString("latin1");
  const name = /<[a-z][^\t\n\f\r />]*/iy;
  const pieces: string[] = [];
  let copied = 0;
  for (const { start, index } of elements.slice(1)) {
    name.lastIndex = start;
    if (!name.test(rawHtml)) continue;
    pieces.push(rawHtml.slice(copied, name.lastIndex), ` data-crawldeck-element="${index}"`);
    copied = name.lastIndex;
  }
  return fromRaw(pieces.join("") + rawHtml.slice(copied));
}

/**
 * The value that an element stands for, and the rules that read it there. `expected` is the field's last known value,
 * which tells what is meant in a text such as "Was 40, now 30". Null when it holds no value of the field's type.
 */
export function rulesForElement(
  input: PageAndField & { element: number; expected: FieldValue | null },
): { value: string; rules: Rule[] } | null {
  const { type } = input.field;
  const { page, select, readBy } = openPage(input);
  const clicked = page.elements[input.element];
  if (!clicked) return null;
  // A click lands on the euros or the cents of a price that is split over several elements.
  const whole = type === "amount" && closest(clicked, (each) => splitAmount(page, each) !== null, 2);
  const element = whole || clicked;
  const wrappers = [element.parent, element.parent?.parent].flatMap((each) =>
    each?.parent && textCount(each) === textCount(element) ? each : [],
  );
  const inside = page.elements.slice(element.index, Math.min(element.endIndex, element.index + MOST_DESCENDANTS));
  const near = [...inside, ...wrappers];

  const direct = (each: Element, attribute?: string): PageRule[] =>
    selectorsFor(page, each).map((css) => (attribute ? { css, attribute } : { css }));
  const reaching = (value: FieldValue) =>
    [...findPlaces(page, soughtValue(type, value, page.baseUrl), near)].flatMap((place) => place.rules());
  /** Those that find this element, and not one before it. */
  const working = (rules: PageRule[]) =>
    [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()]
      .sort((one, other) => ruleCost(one) - ruleCost(other))
      .slice(0, TRIED_RULES)
      .flatMap((rule) => {
        const read = readBy([rule]);
        const found = isListType(type) && "css" in rule ? select(rule.css) : [read?.element];
        return read && near.some((each) => found.includes(each)) ? { rule, value: read.value } : [];
      });

  const isAddress = type === "url" || type === "urls";
  const attributes = attributesOf(element).filter(
    (name, at) => at % 2 === 0 && (isAddress ? ADDRESS_ATTRIBUTE : VALUE_ATTRIBUTE).test(name),
  );
  const own = working(isAddress ? [] : [element, ...wrappers].flatMap((each) => direct(each)));
  const readings = own.length > 0 ? own : working(attributes.flatMap((name) => direct(element, name)));
  const expected = input.expected === null ? null : essenceOf(type, input.expected);
  const asExpected =
    input.expected === null ? [] : working(reaching(input.expected)).filter(({ value }) => value === expected);
  const value = [...asExpected, ...readings][0]?.value;
  if (value === undefined) return null;

  const further = asExpected.length > 0 || isListType(type) ? asExpected : working(reaching(value));
  const same = [...readings, ...further].filter((each) => each.value === value);
  const rules = [...new Map(same.map(({ rule }) => [JSON.stringify(rule), rule])).values()];
  return { value, rules: rules.sort((one, other) => ruleCost(one) - ruleCost(other)).slice(0, KEPT_RULES) };
}
