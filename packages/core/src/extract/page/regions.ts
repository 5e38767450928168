import { namesOf } from "./names";
import { attribute, contains, type Element } from "./tree";

export interface Region {
  /** Not drawn, as far as the markup tells. */
  isHidden: boolean;
  /** About something else than the page's product: navigation, the basket, other products. */
  isForeign: boolean;
}

const FOREIGN_TAGS = /^(nav|footer)$/;
const FOREIGN =
  /\brelated|related ?(product|item)|recomm?end|\breco\b|\brecs\b|similar|up ?sell|cross ?sell|\bxsell|also (bought|like|viewed)|may (also )?like|recently|\bviewed|accessories( \||$| (block|list|slider|section|carousel|wrap))|zubehoer|best ?sellers?\b|bought together|complete the|complementary|suggest|mini ?(cart|basket|bag)|(cart|basket) (drawer|dropdown|sidebar|summary|total|preview|block)|(side|header|drawer|block|shopping) (cart|basket)|mega ?menu|\b(main|site|page) (footer|menu|nav)|\| footer( \||$)|announcement|cookie|newsletter|sponsored|featured product|other (products|items)|more (products|items)|alternative|\banalog(s|i|ue)/;
const HIDDEN_TAGS = /^(template|noscript|head|datalist)$/;
const HIDDEN_CLASS = /(^|\s)(hidden|hide|d-none|is-hidden|u-hidden|ng-hide|invisible|unvisible|display-none)(\s|$)/;
const SHOWN_WHEN_WIDE = /(^|\s)(d-(sm|md|lg|xl)-|(sm|md|lg|xl):(block|flex|inline|grid|table))/;
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const PLAIN: Region = { isHidden: false, isForeign: false };

/** Tells where an element stands. Whatever wraps the heading is the product's own, whatever it is called. */
export function regionFinder(heading: Element | null): (element: Element) => Region {
  const known = new Map<Element, Region>();
  const regionOf = (element: Element): Region => {
    const { parent, tag } = element;
    if (!parent || tag === "body" || tag === "html" || (heading && contains(element, heading))) return PLAIN;
    let region = known.get(element);
    if (!region) {
      const outer = regionOf(parent);
      region = {
        isHidden: outer.isHidden || isHidden(element),
        isForeign: outer.isForeign || FOREIGN_TAGS.test(tag) || FOREIGN.test(namesOf(element)),
      };
      known.set(element, region);
    }
    return region;
  };
  return regionOf;
}

export function isHidden(element: Element): boolean {
  if (HIDDEN_TAGS.test(element.tag)) return true;
  if (element.attributes.length === 0) return false;
  // React streams finished parts of a page into hidden blocks, and moves them into place.
  if (attribute(element, "hidden") !== null) return !attribute(element, "id")?.startsWith("S:");
  const classes = attribute(element, "class") ?? "";
  return (
    (HIDDEN_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes)) ||
    HIDDEN_STYLE.test(attribute(element, "style") ?? "")
  );
}
