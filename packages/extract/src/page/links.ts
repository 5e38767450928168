import { hasRel, type Page, webUrl } from "./page";
import { attribute, tagged } from "./tree";

/** The addresses that the page lets a crawler follow: distinct, without fragments, in page order. */
export function linksOf(page: Page): string[] {
  if (forbidsFollowing(page)) return [];
  const seen = new Set<string>();
  const links = new Set<string>();
  const nexts = tagged(page, "link").filter((link) => hasRel(link, "next"));
  const anchors = [...nexts, ...tagged(page, "a"), ...tagged(page, "area")];
  for (const element of anchors.sort((one, other) => one.index - other.index)) {
    const href = attribute(element, "href")?.split("#", 1)[0]?.trim();
    if (!href || seen.has(href) || hasRel(element, "nofollow")) continue;
    seen.add(href);
    const url = webUrl(href, page.baseUrl);
    if (url) links.add(url.href);
  }
  return [...links];
}

function forbidsFollowing(page: Page): boolean {
  return tagged(page, "meta").some(
    (meta) =>
      /^\s*(robots|crawldeck)\s*$/i.test(attribute(meta, "name") ?? "") &&
      /(^|[\s,;])(nofollow|none)($|[\s,;])/i.test(attribute(meta, "content") ?? ""),
  );
}
