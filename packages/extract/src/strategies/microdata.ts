import type { Report } from "../claim";
import type { Context } from "../context";
import { CUE, cued } from "../page/cues";
import { printedAmount } from "../page/notation";
import { attribute, contains, type Element, textOf } from "../page/tree";
import { signIn } from "../values/currency";
import { splitAmount } from "../values/split-amount";
import type { Fact } from "./offer";
import { addProperty, type Thing, term } from "./schema-org/graph";
import { readThings } from "./schema-org/read-things";

const VALUE_ATTRIBUTES: Record<string, string> = { link: "href", img: "src", data: "value", input: "value" };
const TARGETS = ["resource", "href", "src"];
const LINK_PROPERTIES = /^(url|image|availability|itemcondition|contenturl)$/;
const STRAY_PROPERTIES = /^(price|pricecurrency|availability|sku|offers|gtin13|mpn|productid|brand)$/;
const ANNOTATION = /item(?:prop|scope|type)|typeof=|property=/i;
/** RDFa links with `rel`, and so does HTML. These are the vocabulary's. */
const RELATION = /\srel=["']?(\w+:|(image|offers|brand|availability|itemcondition|url|hasvariant|isvariantof)\b)/i;
const MAX_PROPERTIES = 10_000;

/** Microdata, and RDFa, which says the same in other attributes. */
export function readMicrodata(context: Context): Report {
  const { page } = context;
  const things: Thing[] = [];
  const open: Thing[] = [];
  const strays: Thing = { types: ["product"], properties: new Map(), element: page.root, owner: null };
  const annotated = cued(page, CUE.annotation);
  const isRdfa = annotated.some(({ attributeSource }) => attributeSource.includes("typeof="));
  const relationOf = (element: Element | null) =>
    isRdfa && element && RELATION.test(element.attributeSource) ? attribute(element, "rel") : null;
  for (const element of (isRdfa ? page.elements : annotated)
    .filter((each) => ANNOTATION.test(each.attributeSource) || relationOf(each) !== null)
    .slice(0, MAX_PROPERTIES)) {
    while (open.length > 0 && !contains(open.at(-1)?.element ?? page.root, element)) open.pop();
    const outer = open.at(-1);
    // A `rel` with no target of its own leads to the thing inside it.
    const inherited =
      outer?.element !== element.parent && attribute(element, "typeof") ? relationOf(element.parent) : null;
    const isHanging = relationOf(element) !== null && !["typeof", ...TARGETS].some((name) => attribute(element, name));
    const rdfaNames = attribute(element, "property") ?? (isHanging ? null : relationOf(element)) ?? inherited;
    const names = attribute(element, "itemprop") ?? (outer ? rdfaNames : null);
    const properties = names?.includes("og:") ? [] : (names?.split(/\s+/, 8).filter(Boolean).map(term) ?? []);
    const type = attribute(element, "itemtype") ?? attribute(element, "typeof");
    let thing: Thing | undefined;
    if (type !== null || attribute(element, "itemscope") !== null) {
      const owner = outer && properties[0] ? { thing: outer, property: properties[0] } : null;
      thing = { types: type?.split(/\s+/, 8).map(term) ?? [], properties: new Map(), element, owner };
      const id = attribute(element, "itemid") ?? attribute(element, "resource") ?? attribute(element, "about");
      if (id) addProperty(thing, "@id", { raw: id, element });
      things.push(thing);
      open.push(thing);
      if (properties.length === 0 && thing.types.some((each) => each.endsWith("offer"))) properties.push("offers");
    }
    for (const property of properties) {
      const isInPage = !outer || outer.types.some((each) => each.endsWith("page"));
      const holder = isInPage && STRAY_PROPERTIES.test(property) ? strays : outer;
      const isForeign =
        (holder === strays || /^(price|offers|sku)$/.test(property)) &&
        holder &&
        context.isForeign(element) &&
        !context.isForeign(holder.element);
      const value = thing ?? factOf(context, element, property);
      if (holder && value && !isForeign) addProperty(holder, property, value);
    }
  }
  const report = readThings(context, things, 0.8);
  const strayPrices = (strays.properties.get("price")?.length ?? 0) + (strays.properties.get("offers")?.length ?? 0);
  if (strays.properties.size === 0 || strayPrices > 3) return report;
  // Broken nesting leaves properties outside the product that they were written for.
  const found = new Set(report.claims.map(({ field }) => field));
  const loose = readThings(context, [strays], 0.65).claims.filter(({ field }) => !found.has(field));
  const productScore = Math.max(report.productScore, loose.some(({ field }) => field === "price") ? 0.45 : 0);
  return { ...report, claims: [...report.claims, ...loose], productScore };
}

function factOf({ page }: Context, element: Element, property: string): Fact | null {
  const own =
    LINK_PROPERTIES.test(property) && attribute(element, "href") !== null ? "href" : VALUE_ATTRIBUTES[element.tag];
  const path = ["content", "resource"].find((name) => attribute(element, name)?.trim()) ?? own;
  const raw = (
    typeof path === "string" ? attribute(element, path) : textOf(page, element, property === "description" ? 5000 : 300)
  )?.trim();
  if (!raw) return null;
  if (typeof path === "string") return { raw, element, path };
  if (property === "sku") return { raw, element, value: raw.replace(/^[\p{L} .]{2,25}(?::|#)\s*/u, "") };
  if (!property.endsWith("price")) return { raw, element };
  const sign = signIn(textOf(page, element.parent ?? element, 100));
  return { raw, element, value: splitAmount(page, element) ?? printedAmount(page, raw, sign) ?? undefined };
}
