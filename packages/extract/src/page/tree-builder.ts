import { decodeHTML } from "entities/decode";
import { fromRaw } from "../charset/raw-text";
import { IMPLIED_ENDS, INLINE_TAGS, VOID_TAGS } from "./nesting";
import type { Element, Text, Tree } from "./tree";

/** Deeper elements become siblings, as in a browser. This bounds every walk up the tree. */
const MAX_DEPTH = 256;
/** What makes a text more than plain ASCII words. */
const NOT_PLAIN = /[^ -%'-~]| {2}/;
const ODD_SPACE = /\s{2,}|[^\S ]/g;

/** All that is known of a tag, so that each one costs a single look-up. */
interface Kind {
  tag: string;
  isInline: boolean;
  isVoid: boolean;
  ends: ReadonlySet<string> | undefined;
  openCount: number;
  elements: Element[];
}

/** Turns tags and texts into a tree, in constant time for each whatever the nesting. */
export class TreeBuilder {
  private readonly tree: Tree;
  private readonly kinds = new Map<string, Kind>();
  private readonly openKinds: Kind[] = [];
  private current: Element;
  private gap: Text["gap"] = "";

  constructor(rawHtml: string) {
    const root = newElement("#root", "", null, 0, 0, 0);
    this.tree = { rawHtml, root, elements: [root], texts: [], byTag: new Map() };
    this.current = root;
  }

  get nodeCount(): number {
    return this.tree.elements.length + this.tree.texts.length;
  }

  open(name: string, attributeSource: string, start: number, end: number): Element {
    const kind = this.kindOf(name);
    while (kind.ends?.has(this.current.tag) || this.current.depth >= MAX_DEPTH) this.pop(start);
    const { elements, texts } = this.tree;
    const element = newElement(kind.tag, attributeSource, this.current, elements.length, texts.length, start);
    elements.push(element);
    kind.elements.push(element);
    kind.openCount++;
    this.openKinds.push(kind);
    this.current = element;
    if (!kind.isInline) this.gap = "\n";
    if (kind.isVoid) this.pop(end);
    return element;
  }

  close(name: string, end: number): void {
    const kind = name === this.current.tag ? this.openKinds.at(-1) : this.kindOf(name);
    if (kind?.openCount === 0 && (kind.tag === "p" || kind.tag === "br")) this.open(name, "", end, end);
    if (kind?.openCount) while (this.pop(end) !== kind);
  }

  text(start: number, end: number): void {
    const { rawHtml } = this.tree;
    let first = start;
    while (first < end && rawHtml.charCodeAt(first) <= 32) first++;
    if (first > start) this.gap ||= " ";
    if (first === end) return;
    let last = end;
    while (rawHtml.charCodeAt(last - 1) <= 32) last--;
    const raw = rawHtml.slice(first, last);
    if (NOT_PLAIN.test(raw)) this.addEncoded(raw);
    else this.add(raw);
    if (last < end) this.gap ||= " ";
  }

  finish(): Tree {
    while (this.pop(this.tree.rawHtml.length));
    return this.tree;
  }

  private addEncoded(raw: string): void {
    const decoded = raw.includes("&") ? decodeHTML(fromRaw(raw)) : fromRaw(raw);
    const value = decoded.trim();
    if (value.charCodeAt(0) !== decoded.charCodeAt(0)) this.gap ||= " ";
    if (!value) return;
    this.add(value.replace(ODD_SPACE, " "));
    if (value.charCodeAt(value.length - 1) !== decoded.charCodeAt(decoded.length - 1)) this.gap = " ";
  }

  private add(value: string): void {
    this.tree.texts.push({ value, parent: this.current, gap: this.gap });
    this.gap = "";
  }

  private kindOf(name: string): Kind {
    const known = this.kinds.get(name) ?? this.kinds.get(fromRaw(name).toLowerCase());
    if (known) return known;
    const tag = fromRaw(name).toLowerCase();
    const [isInline, isVoid] = [INLINE_TAGS.has(tag), VOID_TAGS.has(tag)];
    const kind: Kind = { tag, isInline, isVoid, ends: IMPLIED_ENDS.get(tag), openCount: 0, elements: [] };
    this.kinds.set(tag, kind);
    this.tree.byTag.set(tag, kind.elements);
    return kind;
  }

  /** Ends the current element, and gives its kind. The root has none. */
  private pop(end: number): Kind | undefined {
    const element = this.current;
    element.end = end;
    element.endIndex = this.tree.elements.length;
    element.endText = this.tree.texts.length;
    this.current = element.parent ?? element;
    const kind = this.openKinds.pop();
    if (kind) kind.openCount--;
    if (!kind?.isInline) this.gap = "\n";
    return kind;
  }
}

function newElement(
  tag: string,
  attributeSource: string,
  parent: Element | null,
  index: number,
  firstText: number,
  start: number,
): Element {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    tag,
    attributeSource,
    attributes: null,
    parent,
    depth,
    index,
    endIndex: 0,
    firstText,
    endText: 0,
    start,
    end: 0,
    rawSource: "",
    names: null,
  };
}
