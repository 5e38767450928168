import { decodeHTML } from "entities/decode";
import { encodeQuery } from "../charset/encode-query";
import { parseTree } from "./parse-tree";
import { attribute, closest, type Element, sourceOf, type Tree, tagged } from "./tree";

/** A parsed page and what its head says about it. */
export interface Page extends Tree {
  url: URL | null;
  /** What relative addresses are resolved against. */
  baseUrl: string | undefined;
  /** Of the page's bytes, and so of the queries in its links. */
  encoding: string;
  canonicalUrl: string | null;
  title: string | null;
  /** By lower-case `property` or `name`; the first of each that has content. */
  metas: Map<string, { content: string; element: Element }>;
}

export function parsePage(bytes: Buffer, address: string, encoding = "utf-8"): Page {
  const tree = parseTree(bytes);
  const url = URL.parse(address);
  const baseHref = tagged(tree, "base").flatMap((base) => attribute(base, "href") ?? [])[0];
  const baseUrl = webUrl(baseHref ?? "", url?.href)?.href ?? url?.href;
  const title = decodeHTML(sourceOf(tagged(tree, "title")[0] ?? tree.root).slice(0, 2000));
  return {
    // Spreading would give pages ever new shapes, and V8 would compile their readers again for each.
    bytes,
    root: tree.root,
    elements: tree.elements,
    texts: tree.texts,
    byTag: tree.byTag,
    cues: tree.cues,
    url,
    baseUrl,
    encoding,
    canonicalUrl: canonicalUrlOf(tree, baseUrl, encoding),
    title: title.replace(/\s+/g, " ").trim() || null,
    metas: metasOf(tree),
  };
}

export function webUrl(href: string, base: string | undefined, encoding = "utf-8"): URL | null {
  const url = URL.parse(encodeQuery(href, encoding), base);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : null;
}

export function hasRel(element: Element, relation: string): boolean {
  const relations = attribute(element, "rel")?.toLowerCase();
  return relations?.split(/[\s,]+/).includes(relation) ?? false;
}

/** One in the body may come from a review or a seller's description, so it has no say. */
function canonicalUrlOf(tree: Tree, baseUrl: string | undefined, encoding: string): string | null {
  const bodyStart = tagged(tree, "body")[0]?.start;
  const isInHead = (link: Element) =>
    bodyStart === undefined
      ? link.firstText === 0 || closest(link, ({ tag }) => tag === "head") !== null
      : link.start < bodyStart;
  const link = tagged(tree, "link").find((each) => hasRel(each, "canonical") && isInHead(each));
  const href = link && attribute(link, "href")?.trim();
  return href ? (webUrl(href, baseUrl, encoding)?.href ?? null) : null;
}

function metasOf(tree: Tree): Page["metas"] {
  const metas: Page["metas"] = new Map();
  for (const element of tagged(tree, "meta")) {
    const content = attribute(element, "content")?.trim();
    for (const key of [attribute(element, "property"), attribute(element, "name")]) {
      const name = key?.trim().toLowerCase();
      if (name && content && !metas.has(name)) metas.set(name, { content, element });
    }
  }
  return metas;
}
