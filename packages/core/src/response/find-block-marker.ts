import { isUtf8 } from "node:buffer";
import { parseHttpUrl } from "../url/parse-http-url";
import {
  APP_SHELL,
  BLOCK_HEADING,
  BLOCK_PHRASE,
  CAPTCHA_WIDGET,
  HELP_PATH,
  MAINTENANCE_HEADING,
  MAINTENANCE_PHRASE,
  MARKUP_MARKERS,
  PRODUCT_MARKUP,
  PRODUCT_TEXT,
  SCRIPT_MARKERS,
} from "./block-markers";

const MAX_BLOCK_PAGE_BYTES = 256 * 1024;
const MAX_BLOCK_PAGE_TEXT = 3000;
// Words alone are weaker evidence than a vendor's markup, so the page must be barer.
const MAX_GENERIC_TEXT = 1200;
const MAX_WIDGET_ONLY_TEXT = 200;
const MAX_GENERIC_LINKS = 12;

// Each branch may end at the end of the text, so an unclosed tag is scanned once.
const INVISIBLE = /<(script|style|svg|template)\b.*?(?:<\/\1[^>]*>?|$)|<!--.*?(?:-->|$)|<[^>]*>?/gis;
const HIDDEN =
  /<(noscript|dialog|(?:div|p|span|section|h\d)(?=[^<>]{0,300}(?:\shidden[\s>=]|display:\s?none)))\b.*?(?:<\/\1[^>]*>?|$)/gis;
const HREF = /<a\s[^<>]{0,300}?href\s{0,9}=\s{0,9}["']?([^"'\s<>]{1,2000})/gi;
const TITLE = /<title\b[^<>]{0,300}>[^<]{0,300}/i;
const HEADING = /<(?:title|h1)\b[^<>]{0,300}>([^<]{1,200})</gi;
const NOT_HTML =
  /^\s*[{[]|<(?:urlset|sitemapindex|rss|feed)[\s>]|^[ \t]*(?:user-agent|disallow)[ \t]*:.*[\r\n]+(?:dis)?allow/i;
const ENTRY_FORM = /type=["']?(?:password|email|tel)\b|<textarea/i;

/**
 * The name of the block or challenge that a body is, or null. Taking a product for a block would stop a whole domain,
 * so a page counts only when it has a marker, next to no text, and no sign of anything for sale. One that is served
 * as a proper answer and leads into the shop must also say that it is a block.
 */
export function findBlockMarker(body: Uint8Array, url: string, status: number): string | null {
  const markup = markupOfPossibleNotice(body);
  if (markup === null || NOT_HTML.test(markup.slice(0, 1024))) return null;

  const html = decode(body);
  const text = visibleText(html);
  if (text.length > MAX_BLOCK_PAGE_TEXT || PRODUCT_TEXT.test(withoutIds(text))) return null;

  const isRefusal = status >= 400 && status !== 404 && status !== 410;
  const leadsIn = !isRefusal && leadsIntoShop(html, url);
  const shown = leadsIn || APP_SHELL.test(html) ? html.replace(HIDDEN, " ") : html;
  const shownText = shown === html ? text : visibleText(shown);
  const saysSo = BLOCK_PHRASE.test(shownText) || hasHeading(shown, shownText, BLOCK_HEADING);
  if (leadsIn && !saysSo) return null;

  const isBlank = () => !APP_SHELL.test(html) && visibleText(html.replace(HIDDEN, " ").replace(TITLE, " ")) === "";
  const script = vendorOf(SCRIPT_MARKERS, markup);
  const vendor = vendorOf(MARKUP_MARKERS, markup) ?? (script && (isRefusal || saysSo || isBlank()) ? script : null);
  if (vendor) return vendor;

  const links = markup.match(/<a\s/gi)?.length ?? 0;
  if (text.length > MAX_GENERIC_TEXT || links > MAX_GENERIC_LINKS || ENTRY_FORM.test(markup)) return null;
  const hasWidget = CAPTCHA_WIDGET.test(markup);
  const isBlock = saysSo || (hasWidget && text.length <= MAX_WIDGET_ONLY_TEXT && links === 0 && !/<h1/i.test(markup));
  if (!isBlock) return null;
  return hasWidget || /captcha|капч|robot|human|робот|человек/.test(text) ? "captcha" : "access-denied";
}

/** Null for a page that is too large for a notice, or marks up a product. Most pages end here, undecoded. */
function markupOfPossibleNotice(body: Uint8Array): string | null {
  if (body.length > MAX_BLOCK_PAGE_BYTES) return null;
  const markup = Buffer.from(body.buffer, body.byteOffset, body.length).toString("latin1");
  return PRODUCT_MARKUP.test(markup) ? null : markup;
}

function vendorOf(markers: Record<string, RegExp>, markup: string): string | null {
  return Object.entries(markers).find(([, pattern]) => pattern.test(markup))?.[0] ?? null;
}

function leadsIntoShop(html: string, address: string): boolean {
  const own = parseHttpUrl(address);
  for (const [, href = ""] of html.matchAll(HREF)) {
    const url = parseHttpUrl(href, address);
    if (url && url.host === own?.host && url.pathname !== own.pathname && !HELP_PATH.test(url.pathname)) return true;
  }
  return false;
}

/** Whether a body is a bare notice that the shop is closed for a while. */
export function isMaintenancePage(body: Uint8Array): boolean {
  if (markupOfPossibleNotice(body) === null) return false;
  const html = decode(body);
  const text = visibleText(html);
  if (text.length > MAX_GENERIC_TEXT) return false;
  // A page that leads into the shop may say "back soon" of a product.
  const leadsIn = /<a\s[^<>]{0,200}?href\s*=\s*["']?\/\w/i.test(html);
  return (!leadsIn && MAINTENANCE_PHRASE.test(text)) || hasHeading(html, text, MAINTENANCE_HEADING);
}

/** In lower case, with single spaces. */
export function visibleText(html: string): string {
  return plain(html.replace(INVISIBLE, " "));
}

function decode(body: Uint8Array): string {
  return new TextDecoder(isUtf8(body) ? "utf-8" : "windows-1251").decode(body);
}

function hasHeading(html: string, text: string, pattern: RegExp): boolean {
  const headings = [text, ...Array.from(html.matchAll(HEADING), (match) => plain(match[1] ?? ""))];
  return headings.some((heading) => heading.split(/ [|–—·-] |: /).some((part) => pattern.test(part)));
}

function plain(text: string): string {
  return text
    .replace(/&#(\d{1,4});/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/&(?:apos|rsquo|#x27);|’/g, "'")
    .replace(/(?:\s|&nbsp;)+/g, " ")
    .toLowerCase()
    .replaceAll("ё", "е")
    .trim();
}

/** Block pages quote the visitor's address, a date, a version or a reference, whose ends look like prices. */
function withoutIds(text: string): string {
  return text.replace(/\w+(?:\.\w+){2,}|\S\/\d+\.\d+|:\d\d\.\d+/g, " ");
}
