import { load } from "cheerio/slim";
import * as dom from "domhandler";
import { attribute, attributesOf, type Element, sourceOf, type Tree } from "./tree";

export type Select = (selector: string) => Element[];

/** Cheerio over the tree that is already parsed. Its nodes are built at the first selector. */
export function selectorEngine(tree: Tree): Select {
  let select: Select | undefined;
  return (selector) => {
    select ??= cheerioOver(tree);
    return select(selector);
  };
}

function cheerioOver(tree: Tree): Select {
  const document = new dom.Document([]);
  const nodes: dom.ParentNode[] = [document];
  const origins = new Map<dom.AnyNode, Element>();
  let nextText = 0;
  const addTextsBefore = (end: number) => {
    for (let text = tree.texts[nextText]; text && nextText < end; text = tree.texts[++nextText]) {
      append(nodes[text.parent.index], new dom.Text(text.gap ? ` ${text.value}` : text.value));
    }
  };
  for (const element of tree.elements) {
    if (!element.parent) continue;
    addTextsBefore(element.firstText);
    const attributes: Record<string, string> = {};
    for (let at = 0; at < attributesOf(element).length; at += 2) {
      const name = attributesOf(element)[at] ?? "";
      attributes[name] = attribute(element, name) ?? "";
    }
    const node = new dom.Element(element.tag, attributes);
    nodes.push(node);
    origins.set(node, element);
    append(nodes[element.parent.index], node);
    if (element.content?.length) append(node, new dom.Text(sourceOf(element)));
  }
  addTextsBefore(tree.texts.length);
  const root = load(document).root();
  return (selector) => [...root.find(selector)].flatMap((node) => origins.get(node) ?? []);
}

function append(parent: dom.ParentNode | undefined, child: dom.ChildNode): void {
  if (!parent) return;
  child.parent = parent;
  child.prev = parent.children.at(-1) ?? null;
  if (child.prev) child.prev.next = child;
  parent.children.push(child);
}
