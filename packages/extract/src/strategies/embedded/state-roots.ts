import { fromRaw } from "../../charset/raw-text";
import type { Context } from "../../context";
import { isObject, listOf, strictJson } from "../../json/json-value";
import { type ScriptValue, scriptValues } from "../../json/script-values";
import { OPEN_BRACE } from "../../page/char-codes";
import { CUE, cued } from "../../page/cues";
import {
  attribute,
  attributesOf,
  decodeValue,
  type Element,
  rawSourceOf,
  sourceOf,
  type Text,
  tagged,
} from "../../page/tree";
import { isJsonLd } from "../json-ld";

export interface StateRoot extends ScriptValue {
  element: Element;
}

/** A key that can hold a price or a code, followed by something that can be one. Bundles of code rarely have that. */
const PRICED =
  /(?:rice|RICE|ricing|totalvalue|content_ids|sku|SKU)\w{0,20}(?:\\{0,7}["']|&q(?:uot)?;|%22|\\u0022|\\x22)?\s{0,9}(?::|%3A|\\u003[aA]|\\x3[aA])\s{0,9}(?:[\d"'[{\\&%]|parse|Number|\w{1,2}[,}])/;
const CODE = /function\s*\w*\(|=>/g;
const FLIGHT = "self.__next_f.push(";
const ANGULAR_ESCAPES: Record<string, string> = { q: '"', s: "'", l: "<", g: ">", a: "&" };
const MAX_ROOTS = 3000;

/** The data in scripts, attributes and hidden blocks that may describe a product. */
export function stateRoots({ page, isForeign }: Context, isWorthReading: (source: string) => boolean): StateRoot[] {
  const roots: StateRoot[] = [];
  const mayHoldProduct = (source: string) =>
    roots.length <= MAX_ROOTS && isWorthReading(source) && !isBundle(source) && PRICED.test(source);
  const read = (element: Element, source: string, lead = "") => {
    for (const root of scriptValues(source).slice(0, MAX_ROOTS))
      roots.push({ element, lead: lead || root.lead, value: root.value });
  };
  const flight: Element[] = [];
  for (const script of tagged(page, "script")) {
    if ((script.content?.length ?? 0) <= 10 || isJsonLd(script)) continue;
    const raw = rawSourceOf(script);
    const type = attribute(script, "type") ?? "";
    const id = attribute(script, "id") ?? "";
    if (raw.startsWith(FLIGHT)) flight.push(script);
    else if (/html|template/.test(type)) continue;
    else if (id === "__NUXT_DATA__") {
      if (isWorthReading(raw)) roots.push({ element: script, lead: "", value: revived(strictJson(sourceOf(script))) });
    } else if (raw.startsWith("{&q;")) {
      const source = sourceOf(script).replace(/&([qslga]);/g, (_, letter) => ANGULAR_ESCAPES[letter] ?? "");
      if (mayHoldProduct(source)) read(script, source);
    } else if (mayHoldProduct(raw)) read(script, sourceOf(script), /json/.test(type) ? id : "");
  }
  if (flight[0] && isWorthReading(flight.map(rawSourceOf).join("")))
    for (const row of flightRows(flight).filter(mayHoldProduct)) read(flight[0], row);
  const isOwn = (element: Element) => element.tag === "script" || !isForeign(element);
  for (const element of cued(page, CUE.json).filter(({ attributeSource }) => hasPricedObject(attributeSource))) {
    const attributes = isOwn(element) ? attributesOf(element) : [];
    for (let at = 1; at < attributes.length; at += 2) {
      const raw = attributes[at] ?? "";
      const value = raw.length > 20 && /^[[{]/.test(raw) && PRICED.test(raw) ? decodeValue(fromRaw(raw)) : "";
      if (mayHoldProduct(value)) read(element, value, attributes[at - 1]);
    }
  }
  for (const { value, parent } of page.texts.filter(isInBraces))
    if (mayHoldProduct(value) && isOwn(parent)) read(parent, value);
  return roots;
}

function hasPricedObject(attributeSource: string): boolean {
  return attributeSource.length >= 30 && attributeSource.includes("{") && PRICED.test(attributeSource);
}

function isInBraces({ value }: Text): boolean {
  return value.charCodeAt(0) === OPEN_BRACE;
}

/** Next.js cuts its rows anywhere, so the chunks are joined first. */
function flightRows(scripts: readonly Element[]): string[] {
  return scripts
    .map(sourceOf)
    .map((source) => listOf(strictJson(source.slice(FLIGHT.length, source.lastIndexOf(")"))))[1])
    .filter((chunk) => typeof chunk === "string")
    .join("")
    .split("\n")
    .map((row) => row.replace(/^\w*:/, ""));
}

/** Minified programs are long, slow to read, and hold no product. */
function isBundle(source: string): boolean {
  return (
    source.length > 30_000 &&
    [0.2, 0.5, 0.8].every((share) => {
      const start = Math.floor(source.length * share);
      return (source.slice(start, start + 3000).match(CODE)?.length ?? 0) > 2;
    })
  );
}

/** Nuxt 3 flattens its state into one list, in which every member of an object is an index. */
function revived(flat: unknown): unknown {
  if (!Array.isArray(flat)) return flat;
  const done = new Map<number, unknown>();
  const revive = (index: unknown, depth: number): unknown => {
    if (typeof index !== "number" || depth > 50) return null;
    if (done.has(index)) return done.get(index);
    done.set(index, null);
    const item: unknown = flat[index];
    const inner = (each: unknown) => revive(each, depth + 1);
    let value = item;
    if (Array.isArray(item)) value = typeof item[0] === "string" ? inner(item[1]) : item.map(inner);
    else if (isObject(item)) value = Object.fromEntries(Object.entries(item).map(([key, each]) => [key, inner(each)]));
    done.set(index, value);
    return value;
  };
  return revive(0, 0);
}
