import { hash } from "node:crypto";
import type { UrlEdit } from "@crawldeck/model/learnt-url-rule";
import type { Product, Variant } from "@crawldeck/model/product";
import type { CanonicalUrl } from "../url/canonicalize";
import { paramOf, withoutTokens } from "./slots";

/** What a URL gave. An answer that is no page has no offer and no links. */
export interface Sight {
  url: CanonicalUrl;
  /** A digest of its product and all its offers. */
  offer: string | null;
  links: readonly CanonicalUrl[];
  shows: string;
}

/** An edit on trial, and what it makes of a URL. */
export interface Reduction {
  edit: UrlEdit;
  reduce(url: CanonicalUrl): CanonicalUrl;
}

export const digestOf = (value: unknown) => hash("sha256", JSON.stringify(value), "base64url").slice(0, 16);

export function digestOfOffers(product: Product | null): string | null {
  if (!product) return null;
  const { name, sku, gtin, price, regularPrice, currency, availability, variants } = product;
  return digestOf([name, sku, gtin, price, regularPrice, currency, availability, variants?.map(withKeysInOrder)]);
}

/** A product that comes back from the database has its keys in another order. */
function withKeysInOrder({ name, sku, gtin, price, regularPrice, currency, availability }: Variant): Variant {
  return { name, sku, gtin, price, regularPrice, currency, availability };
}

export function sightOf(url: CanonicalUrl, product: Product | null, links: readonly CanonicalUrl[]): Sight {
  const price = product?.price ? `at ${product.price} ${product.currency ?? ""}`.trim() : "with no price";
  const shows = product
    ? `${[product.name ?? "A product", product.sku && `(${product.sku})`].filter(Boolean).join(" ").slice(0, 120)} ${price}`
    : `A page with ${links.length} ${links.length === 1 ? "link" : "links"}`;
  return { url, offer: digestOfOffers(product), links, shows: shows.replaceAll("\0", "").toWellFormed() };
}

/** The values that a page's links have in the slot. */
export function marksOn({ links }: Sight, { edit, reduce }: Reduction): string[] {
  if (edit.kind !== "rewrite") return links.flatMap((link) => paramOf(link, edit.param) ?? []);
  return links.flatMap((link) => {
    const kept = new Set(reduce(link).split(/[/;?]/));
    const lost = link.split(/[/;?]/).filter((piece) => !kept.has(piece));
    return lost.length > 0 ? lost.join("/") : [];
  });
}

/** The parameters that have one value on several links of a page, as a session id or a time has. */
function stampsOn({ links }: Sight): Map<string, string> {
  const values = new Map<string, string[]>();
  for (const [name, value] of links.flatMap((link) => [...new URL(link).searchParams])) {
    const list = values.get(name) ?? [];
    values.set(name, list);
    list.push(value);
  }
  return new Map(
    [...values].flatMap(([name, all]) => (all.length > 1 && new Set(all).size === 1 ? [[name, all[0] ?? ""]] : [])),
  );
}

/** Asked again, the page leads to the same pages with other values, or with none. Links that have changed say nothing. */
export function hasFreshMarks(first: Sight, second: Sight, reduction: Reduction): boolean {
  const [before, after] = [stampsOn(first), stampsOn(second)];
  const restamped = [...before].flatMap(([name, value]) => ((after.get(name) ?? value) === value ? [] : name));
  function targetOf(link: CanonicalUrl): string {
    const target = new URL(withoutTokens(reduction.reduce(link)));
    for (const name of restamped) target.searchParams.delete(name);
    return target.href;
  }
  const marked = first.links.filter((link) => marksOn({ ...first, links: [link] }, reduction).length > 0);
  const targets = new Set(second.links.map(targetOf));
  const [marks, later] = [marksOn(first, reduction), new Set(marksOn(second, reduction))];
  const kept = marked.filter((link) => targets.has(targetOf(link)));
  return kept.length > marked.length / 2 && !marks.some((mark) => later.has(mark));
}

/** The page links to one page with two values, or only to itself with one, as a choice of colours does. */
export function offersChoice({ url, links, offer }: Sight, { reduce }: Reduction): boolean {
  const targets = links.flatMap((link) => (reduce(link) === link ? [] : reduce(link)));
  return new Set(targets).size < targets.length || (offer !== null && String(targets) === reduce(url));
}

/** A session id is handed on to every link, and is overlooked there. Any other value must change no link to another page. */
export function linksOf({ url, links }: Sight, { reduce }: Reduction, isSession: boolean): Set<string> {
  const path = (link: CanonicalUrl) => reduce(link).split("?", 1)[0];
  return new Set(links.map((link) => (isSession || path(link) === path(url) ? reduce(link) : link)));
}

/** "differs" says that the variant shows something that would be lost with it. */
export function compareSights(
  reduced: Sight,
  variant: Sight,
  reduction: Reduction,
  isSession: boolean,
): "same" | "differs" | "unknown" {
  if (variant.offer === null && variant.links.length === 0) return "unknown";
  if (variant.offer !== null) return variant.offer === reduced.offer ? "same" : "differs";
  // A session that has expired leads to the home page.
  if (reduced.offer !== null) return isSession ? "unknown" : "differs";
  const [kept, own] = [linksOf(reduced, reduction, isSession), linksOf(variant, reduction, isSession)];
  const lost = [...own].filter((link) => !kept.has(link)).length;
  if (lost === 0) return kept.size === own.size ? "same" : "unknown";
  return isSession && lost <= own.size / 2 ? "unknown" : "differs";
}
