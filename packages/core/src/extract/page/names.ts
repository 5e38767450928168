import type { Element } from "./tree";

const NAMING =
  /^(class|id|itemprop|data-(test-?id|test|qa(-\w+)?|hook|auto|at|cy|comp|widget|role|price-type|automation-id|meta-name))$/;

/** What the page's author called an element, as lower-case words: `class="oldPrice_x1"` gives "old price x1". */
export function namesOf(element: Element): string {
  if (element.names !== null) return element.names;
  const { attributes, tag } = element;
  let names = tag.includes("-") || tag === "price" ? tag : "";
  for (let at = 0; at < attributes.length; at += 2) {
    if (NAMING.test(attributes[at] ?? "")) names += ` | ${attributes[at + 1]?.slice(0, 400)}`;
  }
  element.names = names
    .replace(/\s+/g, " | ")
    .replace(/(?<=[a-z])(?=[A-Z])|[-_]+/g, " ")
    .toLowerCase();
  return element.names;
}
