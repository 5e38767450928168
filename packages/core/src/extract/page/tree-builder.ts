import { decodeHTML } from "entities/decode";
import { IMPLIED_ENDS, INLINE_TAGS, VOID_TAGS } from "./nesting";
import type { Element, Text, Tree } from "./tree";

/** Deeper elements become siblings, as in a browser. This bounds every walk up the tree. */
const MAX_DEPTH = 256;

/** Turns tags and texts into a tree, in constant time for each whatever the nesting. */
export class TreeBuilder {
  readonly tree: Tree;
  private current: Element;
  private gap: Text["gap"] = "";
  private readonly openCounts = new Map<string, { open: number; all: Element[] }>();

  constructor(html: string) {
    const root = newElement("#root", [], null, 0, 0, 0);
    this.tree = { html, root, elements: [root], texts: [], byTag: new Map() };
    this.current = root;
  }

  open(tag: string, attributes: string[], start: number, end: number): Element {
    const ended = IMPLIED_ENDS.get(tag);
    while (ended?.has(this.current.tag) || this.current.depth >= MAX_DEPTH) this.pop(start);
    const { elements, texts, byTag } = this.tree;
    const element = newElement(tag, attributes, this.current, elements.length, texts.length, start);
    elements.push(element);
    let kind = this.openCounts.get(tag);
    if (!kind) {
      kind = { open: 0, all: [] };
      this.openCounts.set(tag, kind);
      byTag.set(tag, kind.all);
    }
    kind.all.push(element);
    kind.open++;
    this.current = element;
    if (!INLINE_TAGS.has(tag)) this.gap = "\n";
    if (VOID_TAGS.has(tag)) this.pop(end);
    return element;
  }

  close(tag: string, end: number): void {
    if (tag === "p" && !this.openCounts.get(tag)?.open) this.open(tag, [], end, end);
    if (!this.openCounts.get(tag)?.open) return;
    while (this.pop(end) !== tag);
  }

  text(start: number, end: number): void {
    const raw = this.tree.html.slice(start, end);
    const decoded = raw.includes("&") ? decodeHTML(raw) : raw;
    const value = decoded.trim();
    if (value.charCodeAt(0) !== decoded.charCodeAt(0)) this.gap ||= " ";
    if (!value) return;
    this.tree.texts.push({ value: value.replace(/\s{2,}|[^\S ]/g, " "), parent: this.current, gap: this.gap, start });
    this.gap = value.charCodeAt(value.length - 1) === decoded.charCodeAt(decoded.length - 1) ? "" : " ";
  }

  finish(): Tree {
    while (this.pop(this.tree.html.length) !== "#root");
    return this.tree;
  }

  private pop(end: number): string {
    const element = this.current;
    element.end = end;
    element.endIndex = this.tree.elements.length;
    element.endText = this.tree.texts.length;
    const kind = this.openCounts.get(element.tag);
    if (kind) kind.open--;
    if (!INLINE_TAGS.has(element.tag)) this.gap = "\n";
    this.current = element.parent ?? element;
    return element.tag;
  }
}

function newElement(
  tag: string,
  attributes: string[],
  parent: Element | null,
  index: number,
  firstText: number,
  start: number,
): Element {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    tag,
    attributes,
    parent,
    depth,
    index,
    endIndex: 0,
    firstText,
    endText: 0,
    start,
    end: 0,
    source: "",
    names: null,
  };
}
