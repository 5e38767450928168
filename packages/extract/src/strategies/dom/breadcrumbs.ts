import type { Claim } from "../../claim";
import type { Context } from "../../context";
import { anyOf, words } from "../../languages/registry";
import { CUE, cued } from "../../page/cues";
import { webUrl } from "../../page/page";
import { closest, contains, type Element, tagged, textCount, textOf } from "../../page/tree";
import { categoryClaim, HOME } from "../../values/category-path";
import { folded } from "../../values/text";
import { type Crumb, crumbsOf, type Trail } from "./crumbs";

/** Each of these holds a word of the `trail` cue. */
const TRAIL_NAME =
  /crumb|bread|brotkr|ariane|\bmigas?\b|migalha|briciole|kruimel|okruszki|drobe[ck]|murupolku|smul|kroshki|pankuzu|topic-?path|(nav|page|site|cat(egory)?)[-_]?(path|trail)|pathway|navchain|you-?are-?here/i;
const ADDRESS_OR_WORDS = /\b(href|src|title|alt|value|content|data-[\w-]*(url|name|title))=("[^"]*"|'[^']*')/gi;
/** How far above the heading a trail without a name may be, in elements. */
const REACH = 600;
const THIS_PRODUCT = anyOf(`^${words("thisProduct")}$`);
const MAX_CRUMBS = 12;
const MAX_NAMED = 60;

/** The categories in a trail that has no markup. Low, so that agreeing with one kind of markup does not overrule another. */
export function breadcrumbClaims(context: Context, heading: Element): Claim[] {
  // A phone's trail is often only the last step of the full one.
  const named = [...namedTrails(context)].sort(([, one], [, other]) => other.crumbs.length - one.crumbs.length);
  return firstClaims(context, heading, named) ?? firstClaims(context, heading, bareTrails(context, heading)) ?? [];
}

function firstClaims(context: Context, heading: Element, trails: Iterable<[Element, Trail]>): Claim[] | null {
  for (const [box, trail] of trails) {
    // A style sheet may turn the row around.
    const [first] = trail.crumbs;
    const isReversed = first && trail.crumbs.length > 1 && context.fitsTitle(first.name) > 0.95;
    const crumbs = isReversed ? trail.crumbs.toReversed() : trail.crumbs;
    const last = crumbs.at(-1);
    const names = crumbs
      .filter(
        (crumb, at) => !(at === 0 && isHome(context, crumb)) && !(crumb === last && isProduct(context, heading, crumb)),
      )
      .map(({ name }) => name);
    const claims = categoryClaim(context, names, box, 0.35, true);
    if (claims.length > 0) return claims;
  }
  return null;
}

function* namedTrails(context: Context): Generator<[Element, Trail]> {
  const { page } = context;
  // A type in microdata is an address, which gives no cue of its own.
  const named = cued(page, CUE.trail | CUE.annotation)
    .filter(isNamedTrail)
    .slice(0, MAX_NAMED);
  const tried = new Set<Element>();
  for (const outer of named) {
    if ([...tried].some((box) => contains(box, outer) && textCount(box) < 30)) continue;
    const box = trailAround(named, outer);
    if (tried.has(box)) continue;
    tried.add(box);
    const trail = crumbsOf(context, box);
    if (trail.crumbs.length <= MAX_CRUMBS) yield [box, trail];
  }
}

function* bareTrails(context: Context, heading: Element): Generator<[Element, Trail]> {
  const tried = new Set<Element>();
  const links = tagged(context.page, "a").filter(
    ({ index }) => index > heading.index - REACH && index < heading.endIndex + 20,
  );
  for (const link of links.reverse()) {
    const box = closest(link, (each) => textCount(each) > textCount(link) + 1 || hasTwoLinks(links, each), 3);
    if (!box || tried.has(box) || textCount(box) > 2 * MAX_CRUMBS || contains(box, heading)) continue;
    tried.add(box);
    const trail = crumbsOf(context, box);
    if (looksLikeTrail(context, heading, trail)) yield [box, trail];
  }
}

function hasTwoLinks(links: readonly Element[], box: Element): boolean {
  return box.endIndex - box.index < 100 && links.filter((link) => contains(box, link)).length > 1;
}

function isNamedTrail(box: Element): boolean {
  const { attributeSource, tag } = box;
  if (attributeSource.length <= 8 || textCount(box) >= 400 || /^(body|html|script|link|img|meta)$/.test(tag))
    return false;
  // A bakery links to its bread.
  return TRAIL_NAME.test(attributeSource) && TRAIL_NAME.test(attributeSource.replace(ADDRESS_OR_WORDS, ""));
}

/** A bar may hold the trail beside other things, and crumbs may be named where their trail is not. */
function trailAround(named: readonly Element[], outer: Element): Element {
  const inside = named.filter((box) => box !== outer && contains(outer, box));
  const [first] = inside;
  if (first && inside.every((box) => contains(first, box)) && textCount(first) > 1 && !/^(a|li)$/.test(first.tag))
    return trailAround(inside, first);
  const alike = named.filter((box) => box.parent === outer.parent && box.tag === outer.tag);
  const last = alike.at(-1) ?? outer;
  if (/^(a|li)$/.test(outer.tag) && textCount(outer.parent ?? outer) < 2 * MAX_CRUMBS) return outer.parent ?? outer;
  if (alike.some((box) => textCount(box) > 2) || last === outer) return outer;
  return { ...outer, index: outer.index - 1, endIndex: last.endIndex, endText: last.endText, end: last.end };
}

/** A menu is a row of links too. A trail has arrows, leads from the home page to the product, or goes deeper at each step. */
function looksLikeTrail(context: Context, heading: Element, { crumbs, separators, isAnnounced }: Trail): boolean {
  const [first, last] = [crumbs[0], crumbs.at(-1)];
  if (!first || !last || crumbs.length < 2 || crumbs.length > MAX_CRUMBS) return false;
  if (crumbs.some((crumb) => crumb !== last && crumb.name.length > 70) || crumbs.every(({ href }) => href === null))
    return false;
  if (crumbs.every(({ name }) => /^[a-z]{0,3}$/i.test(name)) || crumbs.every(({ href }) => /^#./.test(href ?? "")))
    return false;
  const steps = crumbs.length - 1;
  const isSeparated = (pattern: RegExp) => separators.filter((each) => pattern.test(each)).length >= steps;
  const startsAtHome = isHome(context, first);
  const paths = crumbs
    .slice(Number(startsAtHome))
    .flatMap((crumb) => pathOf(context, crumb)?.replace(/(\.\w+|\/)$/, "") || []);
  const isNested = paths.length > 1 && paths.every((path, at) => at === 0 || path.startsWith(`${paths[at - 1]}/`));
  return (
    isAnnounced ||
    isNested ||
    isSeparated(/[^/|•·\\–—-]/) ||
    (startsAtHome && isSeparated(/[/\\–—-]/)) ||
    (HOME.test(first.name) && crumbs.every((crumb) => (crumb === last) === (crumb.href === null))) ||
    (steps > 1 && context.fitsTitle(last.name) > 0.9 && isProduct(context, heading, last))
  );
}

function pathOf({ page }: Context, { href }: Crumb): string | undefined {
  const url = href && !href.startsWith("#") ? webUrl(href, page.baseUrl ?? "http://page.invalid/") : null;
  return url ? url.pathname + url.search : undefined;
}

function isHome(context: Context, crumb: Crumb): boolean {
  return (
    HOME.test(crumb.name) ||
    /^(\/[a-z]{2}([-_][a-z]{2})?)?(\/|\/(index|default)\.\w+)?$/i.test(pathOf(context, crumb) ?? "?")
  );
}

/** A trail ends with the product's name, often cut short. A category's name may be a part of it, and links elsewhere. */
function isProduct(context: Context, heading: Element, crumb: Crumb): boolean {
  const { page } = context;
  const path = pathOf(context, crumb)?.split("?")[0];
  const isHere = path !== undefined && path === page.url?.pathname && page.url.search === "";
  const isCut =
    /(…|\.\.\.)$/.test(crumb.name) && folded(textOf(page, heading)).startsWith(folded(crumb.name).slice(0, 10));
  const isCode = path === undefined && /\d{5}|[:#].*\d/.test(crumb.name);
  return (
    THIS_PRODUCT.test(crumb.name) ||
    isHere ||
    isCut ||
    isCode ||
    context.fitsTitle(crumb.name) > (path === undefined ? 0.72 : 0.88)
  );
}
