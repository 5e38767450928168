import { decodeHTMLAttribute } from "entities/decode";
import { decodeUtf8, fromRaw } from "../charset/raw-text";
import { splitAttributes } from "./split-attributes";

/**
 * Elements and texts stand in two flat lists in page order. A subtree is a range of each,
 * so containment is a comparison and nothing needs recursion.
 */
export interface Element {
  tag: string;
  /** The start tag after its name, as raw text. */
  attributeSource: string;
  /** The bits of `CUE` that its start tag may answer to. */
  cues: number;
  /** Filled by `attributesOf` when it is first asked. */
  attributes: string[] | null;
  parent: Element | null;
  depth: number;
  index: number;
  endIndex: number;
  firstText: number;
  endText: number;
  /** Offsets into the tree's `bytes`. */
  start: number;
  end: number;
  /** The content of a script, style, title or textarea, which is not among the texts. `sourceOf` decodes it. */
  content: Buffer | null;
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
  /** The page as UTF-8. */
  bytes: Buffer;
  root: Element;
  elements: Element[];
  texts: Text[];
  byTag: Map<string, Element[]>;
  /** Each element's `cues` once more, side by side, for quick searches. */
  cues: number[];
}

/** Lower-case names and their values in turn, the values as raw text with their entities. */
export function attributesOf(element: Element): string[] {
  element.attributes ??= splitAttributes(element.attributeSource);
  return element.attributes;
}

export function attribute(element: Element, name: string): string | null {
  const attributes = attributesOf(element);
  for (let at = 0; at < attributes.length; at += 2) {
    if (attributes[at] !== name) continue;
    const value = fromRaw(attributes[at + 1] ?? "");
    return value.includes("&") ? decodeValue(value) : value;
  }
  return null;
}

/** JSON in an attribute has thousands of escaped quotes, which a native search replaces far sooner. */
export function decodeValue(value: string): string {
  return decodeHTMLAttribute(value.replaceAll("&quot;", '"'));
}

export function sourceOf(element: Element): string {
  return element.content ? decodeUtf8(element.content) : "";
}

/** The same as raw text, which is quicker to make and to search. */
export function rawSourceOf(element: Element): string {
  return element.content?.toString("latin1") ?? "";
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
