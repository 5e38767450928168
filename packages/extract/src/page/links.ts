import { parseRefresh } from "@crawldeck/model/refresh";
import { hasRel, type Page, webUrl } from "./page";
import { buttonPagers, isPager, namesPage } from "./pagers";
import { looksLikeSwitch } from "./switch-labels";
import { attribute, type Element, tagged, textCount, textOf } from "./tree";

const CURRENCY_LABEL = /^(?:[A-Z]{0,2}\p{Sc} ?)?\(?([A-Z]{3})\)?(?: ?\(?\p{Sc}\)?)?$/u;
/** Without the codes that are also words or trade names, such as ALL, TOP, CUP, PEN and AMD. */
const SWITCHED_CURRENCIES = new Set(
  "USD EUR GBP CHF CAD AUD NZD JPY CNY HKD SGD INR KRW SEK NOK DKK PLN CZK HUF RUB UAH KZT BYN BRL MXN ZAR AED ILS".split(
    " ",
  ),
);

/** Each address once, without fragments, in page order. */
export interface Links {
  links: string[];
  /** Links that the page asks crawlers to leave, and those that would choose another currency. */
  withheld: { url: string; reason: "nofollow" | "currency" }[];
  /** Those of either list that may choose a currency or a place. */
  switches: string[];
}

export const NO_LINKS: Links = { links: [], withheld: [], switches: [] };

/** Where the page leads. A pager is followed even when it is marked `nofollow`, since products lie behind it. */
export function linksOf(page: Page): Links {
  const resolve = (href: string) => webUrl(withoutFragment(href), page.baseUrl, page.encoding);
  const isClosed = forbidsFollowing(page);
  const links = new Set<string>();
  const withheld = new Map<string, Links["withheld"][number]["reason"]>();
  const switches = new Set<string>();
  const followed = new Set<string>();
  for (const element of sources(page)) {
    const href = withoutFragment(hrefOf(element) ?? "").trim();
    const url = href && !followed.has(href) ? resolve(href) : null;
    if (!href || !url) continue;
    const isMarked = isClosed ? element.tag !== "meta" : hasRel(element, "nofollow") && !isPager(page, element, url);
    if (looksLikeSwitch(page, element)) switches.add(url.href);
    if (isCurrencyLabel(page, element)) withheld.set(url.href, "currency");
    else if (isMarked) withheld.set(url.href, "nofollow");
    else {
      links.add(url.href);
      followed.add(href);
    }
  }
  for (const { url } of buttonPagers(page, resolve)) {
    if (isClosed) withheld.set(url.href, "nofollow");
    else links.add(url.href);
  }
  return {
    links: [...links],
    switches: [...switches],
    withheld: [...withheld].flatMap(([url, reason]) => (links.has(url) ? [] : { url, reason })),
  };
}

function withoutFragment(href: string): string {
  const at = href.indexOf("#");
  return at < 0 ? href : href.slice(0, at);
}

function sources(page: Page): Element[] {
  const related = tagged(page, "link").filter((link) => hasRel(link, "next") || hasRel(link, "sitemap"));
  const refreshes = tagged(page, "meta").filter((meta) => /^\s*refresh\s*$/i.test(attribute(meta, "http-equiv") ?? ""));
  const all = [...related, ...refreshes, ...tagged(page, "a"), ...tagged(page, "area"), ...tagged(page, "frame")];
  return all.sort((one, other) => one.index - other.index);
}

function hrefOf(element: Element): string | null | undefined {
  if (element.tag === "meta") return parseRefresh(attribute(element, "content") ?? "")?.href;
  return attribute(element, element.tag === "frame" ? "src" : "href");
}

function isCurrencyLabel(page: Page, element: Element): boolean {
  if (textCount(element) > 2) return false;
  return SWITCHED_CURRENCIES.has(CURRENCY_LABEL.exec(textOf(page, element, 16))?.[1] ?? "");
}

/** Shops mark a listing's later pages so for search engines, and the products on them have no other link. */
function forbidsFollowing(page: Page): boolean {
  const addressee = page.url && namesPage(page.url) ? /^\s*crawldeck\s*$/i : /^\s*(robots|crawldeck)\s*$/i;
  return tagged(page, "meta").some(
    (meta) =>
      addressee.test(attribute(meta, "name") ?? "") &&
      /(^|[\s,;])(nofollow|none)($|[\s,;])/i.test(attribute(meta, "content") ?? ""),
  );
}
