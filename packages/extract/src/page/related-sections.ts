import { anyOf, words } from "../languages/registry";
import { closest, contains, type Element, type Text, type Tree, textCount } from "./tree";

const TITLE = anyOf(`^${words("related")}`);
const REACH = 400;

/** The blocks below the heading whose own title says that they show other products, whatever their classes are. */
export function relatedSections({ texts }: Tree, heading: Element | null): Set<Element> {
  const sections = new Set<Element>();
  if (!heading) return sections;
  for (let at = heading.endText; at < Math.min(texts.length, heading.endText + REACH); at++) {
    const { value, parent } = texts[at] as Text;
    if (value.length > 70 || !TITLE.test(value)) continue;
    // A link or a tab only leads to such a block.
    if (closest(parent, ({ tag }) => /^(a|button|li|label)$/.test(tag), 2)) continue;
    const section = closest(parent, (box) => textCount(box) > 2);
    if (section?.firstText === at && !contains(section, heading)) sections.add(section);
  }
  return sections;
}
