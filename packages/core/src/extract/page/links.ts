import { hasRel, type Page, webUrl } from "./page";
import { attribute, tagged } from "./tree";

/** The addresses that the page lets a crawler follow: distinct, without fragments, in page order. */
export function linksOf(page: Page): string[] {
  if (forbidsFollowing(page)) return [];
  const seen = new Set<string>();
  const links = new Set<string>();
  for (const element of page.elements) {
    const { tag } = element;
    if (tag !== "a" && tag !== "area" && !(tag === "link" && hasRel(element, "next"))) continue;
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
