import type { Rule } from "@crawldeck/model/rules";
import { formatPath, type Step } from "../json/json-path";
import { isObject, scalarOf, strictJson } from "../json/json-value";
import { scriptValues } from "../json/script-values";
import type { Page } from "../page/page";
import { attribute, attributesOf, type Element, sourceOf, textCount, textOf } from "../page/tree";
import { splitAmount } from "../values/split-amount";
import { namesFor, selectorsFor } from "./selectors-for";
import type { Reading, SoughtValue } from "./sought-value";

/** Somewhere in a page that holds the sought value. */
export interface Place {
  element: Element;
  /** The value as it is written there. */
  raw: string;
  /** The attribute's name, or the path inside the element's JSON. */
  path?: string;
  rules(): Rule[];
}

const IGNORED_ATTRIBUTE = /^(?:class|style|d|points|viewbox|width|height|srcset|sizes|transform|[cr]?[xy][12]?|r)$/;
const DEEPEST_JSON = 24;

export function* findPlaces(page: Page, sought: SoughtValue): Generator<Place> {
  for (const element of page.elements) {
    if (!element.parent || element.tag === "style") continue;
    yield* element.tag === "script" ? inScript(element, sought) : inText(page, element, sought);
    yield* inAttributes(page, element, sought);
  }
}

function* inText(page: Page, element: Element, sought: SoughtValue): Generator<Place> {
  const count = textCount(element);
  const child = page.elements[element.index + 1];
  const isWrapper = child?.parent === element && textCount(child) === count;
  if (count === 0 || count > 6 || isWrapper) return;
  const text = textOf(page, element, 5000);
  const whole = sought.asWhole(splitAmount(page, element) ?? text);
  for (const reading of whole ? [whole] : count === 1 ? withoutOffsets(sought.within(text)) : []) {
    yield { element, raw: text, rules: () => selectorsFor(page, element).map((css) => ({ css, ...reading })) };
  }
}

function* inAttributes(page: Page, element: Element, sought: SoughtValue): Generator<Place> {
  for (const name of attributesOf(element).filter((_, at) => at % 2 === 0)) {
    if (IGNORED_ATTRIBUTE.test(name) || !/^[a-z][\w-]*$/.test(name)) continue;
    const raw = attribute(element, name) ?? "";
    const whole = /^[[{]/.test(raw) ? null : sought.asWhole(raw);
    for (const reading of whole ? [whole] : withoutOffsets(sought.within(raw))) {
      const selectors = () => [...(name.startsWith("data-") ? [`[${name}]`] : []), ...selectorsFor(page, element)];
      yield { element, raw, path: name, rules: () => selectors().map((css) => ({ css, attribute: name, ...reading })) };
    }
  }
}

function* inScript(element: Element, sought: SoughtValue): Generator<Place> {
  const selectors = [...namesFor(element), "script"];
  const source = sourceOf(element);
  let isInData = false;
  for (const { value } of scriptValues(source)) {
    for (const { steps, raw } of leavesOf(value, [])) {
      const reading = sought.asWhole(raw);
      if (!reading) continue;
      isInData = true;
      const paths = [...new Set([steps, opened(steps, isId), opened(steps, isIdOrIndex)].map(formatPath))];
      const rules = () => selectors.flatMap((script) => paths.map((path) => ({ script, path, ...reading })));
      yield { element, raw, path: formatPath(steps), rules };
    }
  }
  if (isInData) return;
  for (const { at, ...reading } of sought.within(source)) {
    const raw = source.slice(at, at + 30);
    yield { element, raw, rules: () => selectors.map((css) => ({ css, ...reading })) };
  }
}

function* leavesOf(from: unknown, steps: Step[]): Generator<{ steps: Step[]; raw: string }> {
  const value = typeof from === "string" && /^[[{]/.test(from) ? (strictJson(from) ?? from) : from;
  const raw = scalarOf(value);
  if (raw !== null && steps.length > 0) yield { steps, raw };
  if (steps.length >= DEEPEST_JSON) return;
  const members = Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
  for (const [step, member] of members) yield* leavesOf(member, [...steps, step]);
}

/** State is often keyed by the product's own id, which no other page shares. */
const isId = (step: Step) => typeof step === "string" && /\d{2}|^\d+$|\w-\w+-\w/.test(step);
const isIdOrIndex = (step: Step) => typeof step === "number" || isId(step);

function opened(steps: Step[], varies: (step: Step) => boolean): Step[] {
  return steps.map((step) => (varies(step) ? null : step));
}

function withoutOffsets(places: (Reading & { at: number })[]): Reading[] {
  return places.map(({ at: _, ...reading }) => reading);
}
