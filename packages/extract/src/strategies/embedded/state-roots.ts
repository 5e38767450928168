import { decodeHTMLAttribute } from "entities/decode";
import { fromRaw } from "../../charset/raw-text";
import { isObject, listOf, strictJson } from "../../json/json-value";
import { type ScriptValue, scriptValues } from "../../json/script-values";
import { CUE, cued } from "../../page/cues";
import type { Page } from "../../page/page";
import { attribute, attributesOf, type Element, sourceOf, tagged } from "../../page/tree";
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
export function stateRoots(page: Page, isWorthReading: (source: string) => boolean): StateRoot[] {
  const roots: StateRoot[] = [];
  const add = (element: Element, source: string, lead = "", decode = (text: string) => text) => {
    if (roots.length > MAX_ROOTS || !isWorthReading(source) || isBundle(source) || !PRICED.test(source)) return;
    for (const root of scriptValues(decode(source)).slice(0, MAX_ROOTS))
      roots.push({ element, lead: lead || root.lead, value: root.value });
  };
  const scripts = tagged(page, "script").filter((script) => script.rawSource.length > 10 && !isJsonLd(script));
  const flight = scripts.filter(({ rawSource }) => rawSource.startsWith(FLIGHT));
  for (const script of scripts) {
    const source = script.rawSource;
    const id = attribute(script, "id") ?? "";
    if (source.startsWith(FLIGHT) || /html|template/.test(attribute(script, "type") ?? "")) continue;
    if (id === "__NUXT_DATA__") {
      if (isWorthReading(source))
        roots.push({ element: script, lead: "", value: revived(strictJson(sourceOf(script))) });
    } else if (source.startsWith("{&q;"))
      add(
        script,
        sourceOf(script).replace(/&([qslga]);/g, (_, letter) => ANGULAR_ESCAPES[letter] ?? ""),
      );
    else add(script, source, /json/.test(attribute(script, "type") ?? "") ? id : "", fromRaw);
  }
  if (flight[0] && isWorthReading(flight.map(({ rawSource }) => rawSource).join(""))) {
    // Next.js cuts its rows anywhere, so the chunks are joined first.
    const chunks = flight
      .map(sourceOf)
      .map((source) => listOf(strictJson(source.slice(FLIGHT.length, source.lastIndexOf(")"))))[1]);
    for (const row of chunks
      .filter((chunk) => typeof chunk === "string")
      .join("")
      .split("\n"))
      add(flight[0], row.replace(/^\w*:/, ""));
  }
  for (const element of cued(page, CUE.json)) {
    if (element.attributeSource.length < 30 || !element.attributeSource.includes("{")) continue;
    const attributes = attributesOf(element);
    for (let at = 1; at < attributes.length; at += 2) {
      const value = attributes[at] ?? "";
      const first = value.charCodeAt(0);
      const isJson = (first === 123 || first === 91) && value.length > 20;
      if (isJson && PRICED.test(value)) add(element, decodeHTMLAttribute(fromRaw(value)), attributes[at - 1]);
    }
  }
  for (const { value, parent } of page.texts) if (value.startsWith("{")) add(parent, value);
  return roots;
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
