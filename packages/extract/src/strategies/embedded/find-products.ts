import type { Context } from "../../context";
import { isObject, strictJson } from "../../json/json-value";
import { LOWER_CASE, OPEN_BRACE } from "../../page/char-codes";
import { PLATFORMS } from "../../platforms/registry";
import { isPixelEvent, type KeyKind, meaningOf } from "./keys";
import { idsOf } from "./read-product";
import { cacheBelow, membersOf, nodeOf, pathOf, type StateNode, scalarIn } from "./state-node";
import type { StateRoot } from "./state-roots";

export interface Match {
  node: StateNode;
  root: StateRoot;
  /** From 0 to 1: how surely it is the page's own product. */
  fit: number;
  /** The application itself says that the page is about this product. */
  isDeclared: boolean;
}

/** What may tie an object to the page. */
interface Clues extends Omit<Match, "fit"> {
  name: string | undefined;
  nameFit: number;
  isAddressed: boolean;
  isSingle: boolean;
}

const PRODUCT_PLACE =
  /(^|[^a-z])(current|main|selected|initial)?[_-]?(product|pdp)[_-]?(data|details?|info|json|view|attributes|variations)?[^a-z[\]]*$/i;
const DETAIL_EVENT =
  /detail\.products\[0\]$|view_?item(?!_?list)|ViewContent|Viewed Product|Product Viewed|productDetail/i;
const PRODUCT_KEYS: ReadonlySet<KeyKind> = new Set(["price", "prices", "variants", "selected", "sku"]);
const MAX_DEPTH = 40;
const MAX_VISITS = 200_000;
const MAX_JUDGED = 3000;

/** The objects in the state that have a price or a code and that something ties to this page, best first. */
export function findProducts(context: Context, roots: readonly StateRoot[]): Match[] {
  const { url } = context.page;
  const segments = url?.pathname.toLowerCase().split("/") ?? [];
  const parts = [
    ...segments,
    ...segments.flatMap((each) => each.split(/[-_.,]/)),
    ...(url?.searchParams.values() ?? []),
  ];
  const tokens = new Set(parts.flatMap((part) => [part.toLowerCase(), part.replace(/^[a-z]{1,2}(?=\d+$)/, "")]));
  const matches: Match[] = [];
  const clues: Clues[] = [];
  const search: Search = { visits: 0, found: [] };
  for (const root of roots) {
    const node = nodeOf(root.value, null, null, null);
    if (PLATFORMS.some(({ variantsAttribute }) => variantsAttribute === root.lead))
      matches.push({ node, root, fit: 0.8, isDeclared: true });
    else visit(search, node, 0);
    for (const each of search.found.slice(clues.length)) clues.push(cluesOf(context, tokens, each, root));
  }
  // Where every tile of a listing is called "product", the name singles out none.
  const isCrowded = new Set(clues.flatMap(({ isDeclared, name }) => (isDeclared ? (name ?? []) : []))).size > 2;
  for (const { node, root, name, nameFit, isAddressed, isSingle, isDeclared: isCalledSo } of clues) {
    // A name that contradicts the heading outweighs the place where the object stands.
    const isNamedSo = nameFit >= (isCrowded ? 0.9 : 0.3) || (!isCrowded && (name === undefined || !context.heading));
    const isDeclared = isCalledSo && (isNamedSo || isAddressed);
    const fit =
      (nameFit >= 0.7 ? nameFit * 0.7 : 0) + (isAddressed ? 0.5 : 0) + (isDeclared ? 0.45 : 0) - (isSingle ? 0 : 0.1);
    if (fit >= 0.39 && (isSingle || isAddressed || nameFit >= 0.9)) matches.push({ node, root, fit, isDeclared });
  }
  return matches.sort((one, other) => other.fit - one.fit);
}

interface Search {
  visits: number;
  /** The objects that have a price or a code, inner ones first. */
  found: StateNode[];
}

function visit(search: Search, node: StateNode, depth: number): void {
  const { value } = node;
  if (depth > MAX_DEPTH || search.visits++ > MAX_VISITS) return;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const item: unknown = value[at];
      if (typeof item === "object" && item) visit(search, nodeOf(item, at, node, node.cache), depth + 1);
    }
  }
  if (!isObject(value)) return;
  let isForSale = false;
  for (const key in value) {
    const meaning = meaningOf(key);
    if (meaning === "foreign") continue;
    if (meaning && !isForSale)
      isForSale = PRODUCT_KEYS.has(meaning.kind) || (key === "content_ids" && isPixelEvent(value));
    const member = value[key];
    const child = typeof member === "string" && isPricedJson(member) ? strictJson(member) : member;
    if (typeof child === "object" && child) visit(search, nodeOf(child, key, node, cacheBelow(node)), depth + 1);
  }
  if (isForSale && search.found.length < MAX_JUDGED) search.found.push(node);
}

function isPricedJson(text: string): boolean {
  const isBracketed = text.length > 5 && (text.charCodeAt(0) | LOWER_CASE) === OPEN_BRACE;
  return isBracketed && /^\[?\{"/.test(text) && /price/i.test(text);
}

function cluesOf(context: Context, tokens: ReadonlySet<string>, node: StateNode, root: StateRoot): Clues {
  const names = membersOf(node, "name").flatMap((member) => scalarIn(member) ?? []);
  const nameFit = Math.max(0, ...names.map(context.fitsTitle));
  const here = context.page.url?.pathname ?? "";
  const isAddressed =
    idsOf(node).some((id) => id.length > 3 && /\d/.test(id) && tokens.has(id.toLowerCase())) ||
    membersOf(node, "url").some((member) => {
      const slug = scalarIn(member)?.split("?", 1)[0]?.replace(/\/$/, "").split("/").at(-1) ?? "";
      return slug.length > 4 && here.replace(/(\.html?|\/|\/p)$/, "").endsWith(`/${slug.replace(/\.html?$/, "")}`);
    });
  const isSingle = !Array.isArray(node.parent?.value) || node.parent.value.length === 1;
  const isDeclared = isSingle && standsAsProduct(node, root);
  return { node, root, name: names[0], nameFit, isAddressed, isSingle, isDeclared };
}

function standsAsProduct(node: StateNode, root: StateRoot): boolean {
  const place = `${root.lead.slice(-40)} ${node.parent ? pathOf(node) : ""}`.trim();
  const event = isObject(root.value)
    ? [root.value.event, root.value.ecomm_pagetype].filter((each) => typeof each === "string")
    : [];
  const isPlaced = PRODUCT_PLACE.test(place) || PLATFORMS.some(({ productPlace }) => productPlace?.test(place));
  return isPlaced || DETAIL_EVENT.test(`${event} ${place}`) || event.includes("product");
}
