import { decodeHTMLAttribute } from "entities/decode";

/**
 * Elements and texts stand in two flat lists in page order. A subtree is a range of each,
 * so containment is a comparison and nothing needs recursion.
 */
export interface Element {
  tag: string;
  /** The start tag after its name. */
  attributeSource: string;
  /** Filled by `attributesOf` when it is first asked. */
  attributes: string[] | null;
  parent: Element | null;
  depth: number;
  index: number;
  endIndex: number;
  firstText: number;
  endText: number;
  /** Offsets into the page's source. */
  start: number;
  end: number;
  /** The content of a script, style, title or textarea, which is not among the texts. */
  source: string;
  /** Filled by `namesOf` when it is first asked. */
  names: string | null;
}

export interface Text {
  /** Decoded and trimmed, never empty. */
  value: string;
  parent: Element;
  /** What separates it from the text before. */
  gap: "" | " " | "\n";
}

export interface Tree {
  html: string;
  root: Element;
  elements: Element[];
  texts: Text[];
  byTag: Map<string, Element[]>;
}

const ATTRIBUTE = /([^\s/][^\s/=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|(\S*)))?/g;
const MAX_ATTRIBUTES = 200;

/** Lower-case names and their values in turn, with entities not yet decoded. */
export function attributesOf(element: Element): string[] {
  if (element.attributes) return element.attributes;
  const attributes: string[] = [];
  ATTRIBUTE.lastIndex = 0;
  while (attributes.length < 2 * MAX_ATTRIBUTES) {
    const match = ATTRIBUTE.exec(element.attributeSource);
    if (!match) break;
    attributes.push((match[1] ?? "").toLowerCase(), match[2] ?? match[3] ?? match[4] ?? "");
  }
  element.attributes = attributes;
  return attributes;
}

export function attribute(element: Element, name: string): string | null {
  const attributes = attributesOf(element);
  for (let at = 0; at < attributes.length; at += 2) {
    if (attributes[at] !== name) continue;
    const value = attributes[at + 1] ?? "";
    return value.includes("&") ? decodeHTMLAttribute(value) : value;
  }
  return null;
}

export function tagged(tree: Tree, tag: string): readonly Element[] {
  return tree.byTag.get(tag) ?? [];
}

export function contains(outer: Element, inner: Element): boolean {
  return outer.index <= inner.index && inner.index < outer.endIndex;
}

/** The element or its nearest ancestor that passes the test. */
export function closest(element: Element, test: (element: Element) => boolean, levels = Infinity): Element | null {
  for (let at: Element | null = element, left = levels; at && left >= 0; at = at.parent, left--) {
    if (test(at)) return at;
  }
  return null;
}

export function commonAncestor(one: Element, other: Element): Element {
  return closest(one, (ancestor) => contains(ancestor, other)) ?? one;
}

export function textCount(element: Element): number {
  return element.endText - element.firstText;
}

export function textBetween(tree: Tree, from: number, to: number, maxLength: number): string {
  let joined = "";
  for (let at = Math.max(0, from); at < to && joined.length < maxLength; at++) {
    const text = tree.texts[at];
    if (!text) break;
    joined += joined && text.gap ? ` ${text.value}` : text.value;
  }
  return joined.slice(0, maxLength);
}

export function textOf(tree: Tree, element: Element, maxLength = 500): string {
  return textBetween(tree, element.firstText, element.endText, maxLength);
}
