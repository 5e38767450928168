import { type Page, webUrl } from "../../page/page";
import { attribute, type Element } from "../../page/tree";

const SERVICE = /cart|basket|checkout|wishlist|compare|login|shipping|versand|delivery|\.(jpe?g|png|webp)/i;

/** Whether an element links to another page that may be a product's. */
export function leadsAway(page: Page, element: Element): boolean {
  const href = element.tag === "a" ? attribute(element, "href") : null;
  if (!href || href.startsWith("#") || SERVICE.test(href)) return false;
  const target = webUrl(href, page.baseUrl ?? "http://page.invalid/");
  if (!target) return false;
  return (
    target.pathname !== page.url?.pathname || (/\.\w+$|^\/$/.test(target.pathname) && target.search !== page.url.search)
  );
}
