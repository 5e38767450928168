import { CUE, hasCue } from "./cues";
import { namesOf } from "./names";
import { relatedSections } from "./related-sections";
import { attribute, contains, type Element, type Tree } from "./tree";

/** Tells where an element stands. Whatever wraps the heading is the product's own, whatever it is called. */
export interface Regions {
  /** Not drawn, as far as the markup tells. */
  isHidden(element: Element): boolean;
  /** About something else than the page's product: navigation, the basket, other products. */
  isForeign(element: Element): boolean;
}

const FOREIGN =
  /\brelated|related ?(product|item)|recomm?end|\breco\b|\brecs\b|similar|up ?sell|cross ?sell|\bxsell|also (bought|like|viewed)|may (also )?like|recently|\bviewed|accessories( \||$| (block|list|slider|section|carousel|wrap))|zubehoer|best ?sellers?\b|bought together|\bfbt\b|compar(ison|e) table|complete the|complementary|suggest|mini ?(cart|basket|bag)|(cart|basket) (drawer|dropdown|sidebar|summary|total|preview|block)|(side|header|drawer|block|shopping) (cart|basket)|mega ?menu|\b(main|site|page) (footer|menu|nav)|\| footer( \||$)|\b(filters|facets?|refinements?|layered nav)|filter (option|item|block|list|group|content|price|form)|price (filter|slider)|announcement|cookie|newsletter|sponsored|featured product|other (products|items)|more (products|items)|alternative|\banalog(s|i|ue)/;
const HIDDEN_TAGS = new Set(["template", "noscript", "head", "datalist"]);
const HIDDEN_CLASS = /(^|\s)(hidden|hide|d-none|is-hidden|u-hidden|ng-hide|invisible|unvisible|display-none)(\s|$)/;
const SHOWN_WHEN_WIDE = /(^|\s)(d-(sm|md|lg|xl)-|(sm|md|lg|xl):(block|flex|inline|grid|table))/;
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;

export function isCalledForeign(element: Element): boolean {
  return element.tag === "nav" || element.tag === "footer" || FOREIGN.test(namesOf(element));
}

export function regionsOf(tree: Tree, heading: Element | null): Regions {
  const inherited = (test: (element: Element) => boolean) => {
    // Zero until it is asked, then 1 for no and 2 for yes.
    const answers = new Uint8Array(tree.elements.length);
    const holds = (element: Element): boolean => {
      const { parent, tag, index } = element;
      if (!parent || tag === "body" || tag === "html" || (heading && contains(element, heading))) return false;
      answers[index] ||= holds(parent) || test(element) ? 2 : 1;
      return answers[index] === 2;
    };
    return holds;
  };
  const related = relatedSections(tree, heading);
  return {
    isHidden: inherited(hidesItself),
    isForeign: inherited((element) => related.has(element) || isCalledForeign(element)),
  };
}

export function hidesItself(element: Element): boolean {
  if (HIDDEN_TAGS.has(element.tag)) return true;
  if (!hasCue(element, CUE.hiding)) return false;
  // React streams finished parts of a page into hidden blocks, and moves them into place.
  if (attribute(element, "hidden") !== null) return !attribute(element, "id")?.startsWith("S:");
  const classes = attribute(element, "class") ?? "";
  return (
    (HIDDEN_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes)) ||
    HIDDEN_STYLE.test(attribute(element, "style") ?? "")
  );
}
