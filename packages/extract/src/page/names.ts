import { fromRaw, toRaw } from "../charset/raw-text";
import { attributesOf, type Element } from "./tree";

const NAMING = /^data-(test-?id|test|qa(-\w+)?|hook|auto|at|cy|comp|widget|role|price-type|automation-id|meta-name)$/;
const MAX_REMEMBERED = 20_000;

/** A shop's pages repeat the same few class lists. The keys are copies, so they keep no page alive. */
const remembered = new Map<string, string>();

/** What the page's author called an element, as lower-case words: `class="oldPrice big"` gives " | old price | big". */
export function namesOf(element: Element): string {
  if (element.names !== null) return element.names;
  const { tag } = element;
  const attributes = attributesOf(element);
  let names = tag.includes("-") || tag === "price" ? wordsIn(toRaw(tag)) : "";
  for (let at = 0; at < attributes.length; at += 2) {
    const name = attributes[at] ?? "";
    if (name === "class" || name === "id" || name === "itemprop" || (name.length > 6 && NAMING.test(name))) {
      names += wordsIn(attributes[at + 1]?.slice(0, 400) ?? "");
    }
  }
  element.names = names;
  return names;
}

function wordsIn(list: string): string {
  let words = remembered.get(list);
  if (words === undefined) {
    const key = Buffer.from(list, "latin1").toString("latin1");
    words = ` ${fromRaw(key).trim()}`
      .replace(/\s+/g, " | ")
      .replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, " ")
      .toLowerCase();
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(key, words);
  }
  return words;
}
