import { decodeHTML } from "entities/decode";
import type { RawText } from "../charset/raw-text";
import { AMPERSAND } from "./char-codes";
import { IMPLIED_ENDS, INLINE_TAGS, KNOWN_TAGS, OPAQUE_TAGS, VOID_TAGS } from "./nesting";
import type { Element, Text, Tree } from "./tree";

/** Deeper elements become siblings, as in a browser. This bounds every walk up the tree. */
const MAX_DEPTH = 256;
const ODD_SPACE = /\s{2,}|[^\S ]/g;

/** All that is known of a tag, so that each one costs a single look-up. */
interface Kind {
  tag: string;
  isInline: boolean;
  isVoid: boolean;
  isOpaque: boolean;
  ends: ReadonlySet<string> | undefined;
  openCount: number;
  elements: Element[];
}

/** Turns tags and texts into a tree, in constant time for each whatever the nesting. */
export class TreeBuilder {
  private readonly tree: Tree;
  private readonly kinds = new Map<string, Kind>();
  /** By a hash of the name's bytes, which spares making a string of each name. */
  private readonly recentKinds = new Array<Kind | null>(256).fill(null);
  private readonly openKinds: Kind[] = [];
  private current: Element;
  private gap: Text["gap"] = "";

  constructor(private readonly html: RawText) {
    const root = newElement("#root", "", 0, null, 0, 0, 0);
    this.tree = { bytes: html.bytes, root, elements: [root], texts: [], byTag: new Map(), cues: [0] };
    this.current = root;
  }

  get nodeCount(): number {
    return this.tree.elements.length + this.tree.texts.length;
  }

  /** The kind whose name stands in this stretch of the page. */
  kindAt(start: number, end: number): Kind {
    const { bytes } = this.html;
    const slot = ((bytes[start] as number) * 31 + (bytes[end - 1] as number) * 7 + end - start) & 255;
    const recent = this.recentKinds[slot];
    if (recent && recent.tag.length === end - start && standsAt(bytes, recent.tag, start)) return recent;
    const kind = this.kindOf(bytes.toString("utf8", start, end).toLowerCase());
    this.recentKinds[slot] = kind;
    return kind;
  }

  open(kind: Kind, attributeSource: string, cues: number, start: number, end: number): Element {
    while (kind.ends?.has(this.current.tag) || this.current.depth >= MAX_DEPTH) this.pop(start);
    const { elements, texts } = this.tree;
    const element = newElement(kind.tag, attributeSource, cues, this.current, elements.length, texts.length, start);
    this.tree.cues.push(cues);
    elements.push(element);
    kind.elements.push(element);
    kind.openCount++;
    this.openKinds.push(kind);
    this.current = element;
    if (!kind.isInline) this.gap = "\n";
    if (kind.isVoid) this.pop(end);
    return element;
  }

  close(kind: Kind, end: number): void {
    if (kind.openCount === 0 && (kind.tag === "p" || kind.tag === "br")) this.open(kind, "", 0, end, end);
    if (kind.openCount > 0) while (this.pop(end) !== kind);
  }

  text(start: number, end: number): void {
    const { bytes } = this.html;
    let first = start;
    while (first < end && (bytes[first] as number) <= 32) first++;
    if (first > start) this.gap ||= " ";
    if (first === end) return;
    let last = end;
    while ((bytes[last - 1] as number) <= 32) last--;
    if (isPlain(bytes, first, last)) this.add(this.html.slice(first, last));
    else this.addEncoded(bytes.toString(undefined, first, last));
    if (last < end) this.gap ||= " ";
  }

  finish(): Tree {
    while (this.pop(this.html.bytes.length | 0));
    return this.tree;
  }

  private addEncoded(written: string): void {
    const decoded = written.includes("&") ? decodeHTML(written) : written;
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
    const known = this.kinds.get(name);
    if (known) return known;
    const tag = KNOWN_TAGS.get(name) ?? name;
    const kind: Kind = {
      tag,
      isInline: INLINE_TAGS.has(tag),
      isVoid: VOID_TAGS.has(tag),
      isOpaque: OPAQUE_TAGS.has(tag),
      ends: IMPLIED_ENDS.get(tag),
      openCount: 0,
      elements: [],
    };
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

function standsAt(bytes: Buffer, text: string, start: number): boolean {
  for (let at = 0; at < text.length; at++) if (bytes[start + at] !== text.charCodeAt(at)) return false;
  return true;
}

/** ASCII words with single spaces and no entity. */
function isPlain(bytes: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at] as number;
    if (byte < 32 || byte > 126 || byte === AMPERSAND || (byte === 32 && bytes[at - 1] === 32)) return false;
  }
  return true;
}

function newElement(
  tag: string,
  attributeSource: string,
  cues: number,
  parent: Element | null,
  index: number,
  firstText: number,
  start: number,
): Element {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    tag,
    attributeSource,
    cues,
    attributes: null,
    parent,
    depth,
    index,
    endIndex: 0,
    firstText,
    endText: 0,
    start,
    end: 0,
    content: null,
    names: null,
  };
}
