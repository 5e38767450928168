import { anyOf, wholeWords, words } from "../../languages/registry";
import { webUrl } from "../../page/page";
import { attribute, closest, rawSourceOf, type Text, tagged, textCount, textOf } from "../../page/tree";
import { PLATFORMS } from "../../platforms/registry";
import { leadsAway } from "./leads-away";
import type { VisiblePage } from "./visible-page";

const PRODUCTS = wholeWords("products");
const COUNTED = anyOf(String.raw`^(\S+:? )?\(?\d[\d,. ]* ${PRODUCTS}( \S+)?\)?$`);
const PAGED = anyOf(String.raw`\d ?[-–] ?\d+ (${PRODUCTS} \S+ \d|\S+ \d[\d,.]* ${PRODUCTS})`);
const SORT = anyOf(`^${words("sortBy")} ?(:.{0,25})?$`);
const FILTERS = anyOf(`^${words("filters")} ?:?$`);
const PAGE_TYPE = /page_?type\\?["']?\s?[:=]\s?\\?["'](\w+)/gi;
const MAKER = /brand|vendor|manufactur|seller|marke|marque/i;
const REVIEW = anyOf(words("review"));
const REVIEW_PATH = /\/(product-)?(reviews?|testberichte?|otzyvy)(\/|$)/i;
/** How far a listing's controls may be above its heading and below it, in texts. */
const REACH = { before: 30, after: 400 };

/** From 0 to 1: how surely the page says, in one way or another, that it is a listing or a review. */
export function listingScore(visible: VisiblePage, name: string, priceAt: number | undefined): number {
  const { page } = visible;
  const [body] = tagged(page, "body");
  const names = body ? `${attribute(body, "class")} ${attribute(body, "id")}`.replace(/\s+/g, " ") : "";
  const path = page.url?.pathname ?? "";
  if (PLATFORMS.some(({ listingBody, listingPath }) => listingBody?.test(names) || listingPath?.test(path))) return 1;
  if (hasListingControls(visible, priceAt) || isTile(visible, priceAt)) return 0.9;
  return Math.max(reviewScore(visible, name), isTrackedAsListing(visible) ? 0.8 : 0);
}

/** A count of products, a sorter and filters. A product has them only further down, for its reviews. */
function hasListingControls({ page, heading, buyButton, isHidden }: VisiblePage, priceAt: number | undefined): boolean {
  const origin = heading?.firstText ?? 0;
  const buyBoxAt = Math.min(...[priceAt, buyButton?.element.firstText].map((at = -1) => (at < origin ? Infinity : at)));
  const start = Math.max(0, origin - REACH.before);
  const signs = new Set<RegExp>();
  let isPaged = false;
  for (let at = start; at < Math.min(page.texts.length, origin + REACH.after); at++) {
    const { value, parent } = page.texts[at] as Text;
    const isAbove = at < buyBoxAt && (buyBoxAt < Infinity || at < start + 60);
    if (!isAbove && signs.size === 0) break;
    if (value.length > 50) continue;
    // Frameworks print a number and its words as separate texts.
    const line = /^\d+$/.test(value) ? textOf(page, closest(parent, (box) => textCount(box) > 1) ?? parent, 50) : value;
    isPaged ||= PAGED.test(line);
    const sign = isAbove && [COUNTED, SORT, FILTERS].find((pattern) => pattern.test(line));
    // A basket counts its items too.
    if (sign && !isHidden(parent) && (sign !== COUNTED || at > origin)) signs.add(sign);
  }
  return signs.size + Number(isPaged) >= 2;
}

/** The price stands in a tile that leads to another page, under a title of its own. */
function isTile({ page, heading, priceTags, fitsTitle }: VisiblePage, priceAt: number | undefined): boolean {
  const tag = priceTags.find(({ firstText }) => firstText === priceAt);
  const tile = tag && heading && closest(tag.element, ({ parent }) => (parent?.index ?? 0) < heading.index);
  if (!tag || !heading || !tile || tile.index < heading.index || tile.endIndex - tile.index > 100) return false;
  const parts = page.elements.slice(tile.index, tag.element.index);
  const title = parts.find(({ tag }) => /^h[2-5]$/.test(tag));
  const link =
    title &&
    parts.find((part) => leadsAway(page, part) && part.firstText === title.firstText && part.endText >= title.endText);
  if (!title || !link || !parts.some(({ tag }) => tag === "img")) return false;
  const name = textOf(page, title, 200);
  const isMaker = closest(link, ({ attributeSource }) => MAKER.test(attributeSource), 2) !== null;
  return name.includes(" ") && !isMaker && fitsTitle(name) < 0.9;
}

function isTrackedAsListing({ page }: VisiblePage): boolean {
  const types = tagged(page, "script")
    .filter(({ content }) => content && content.length > 10 && content.length < 20_000)
    .map(rawSourceOf)
    .filter((source) => source.search(PAGE_TYPE) >= 0)
    .flatMap((source) => [...source.matchAll(PAGE_TYPE)].map(([, type = ""]) => type));
  return (
    types.length > 0 &&
    types.every((type) => /^(category|collection|plp|listing|productlist(ing)?|search(results?)?)$/i.test(type))
  );
}

/** A review quotes a price, and sends its reader elsewhere to buy. A book that is called a review is sold on the spot. */
function reviewScore({ page, buyButton }: VisiblePage, name: string): number {
  const [isNamed, isFiled] = [REVIEW.test(name), REVIEW_PATH.test(page.url?.pathname ?? "")];
  if (!isNamed && !isFiled) return 0;
  const href = buyButton?.element.tag === "a" ? attribute(buyButton.element, "href") : null;
  const [own, target] = [page.url, webUrl(href ?? "", page.baseUrl)].map((url) => url?.hostname.replace(/^www\./, ""));
  const leadsOut = !!href && !!target && !`.${target}`.endsWith(`.${own}`);
  return leadsOut || (isFiled && !buyButton) ? 1 : buyButton ? 0 : 0.7;
}
