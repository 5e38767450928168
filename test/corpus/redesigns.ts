import { createHash } from "node:crypto";
import { decodeHtml } from "@crawldeck/extract/charset/decode-html";
import { fromRaw, toRaw } from "@crawldeck/extract/charset/raw-text";
import { parsePage } from "@crawldeck/extract/page/page";
import { findPriceTags } from "@crawldeck/extract/page/price-tags";

export const withoutMarkup = (html) =>
  html
    .replace(/<script\b[\s\S]*?<\/script>|<meta\b[^>]*>/gi, "")
    .replace(/\s(itemprop|itemtype|typeof|property)=("[^"]*"|'[^']*'|[^\s>]*)|\sitemscope(="[^"]*")?/gi, "");

/** Names that hide an element are kept, because the style sheet that would replace them is not read. */
const generated = (name) =>
  /^(hidden|hide|d-none|S:.*)$/.test(name)
    ? name
    : `x${createHash("sha256")
        .update(name)
        .digest("hex")
        .slice(0, 6)
        .replace(/\d/g, (digit) => "ghjkqvwxyz"[digit])}`;

export const withGeneratedNames = (html) =>
  html.replace(
    /\s(class|id|data-(?:test|qa|auto|widget)[\w-]*)="([^"]*)"/gi,
    (_, key, names) => ` ${key}="${names.split(/\s+/).map(generated).join(" ")}"`,
  );

function withoutShownPrice(html, { url, expected, product }) {
  const amounts = new Set([product?.price, product?.regularPrice, ...(expected.price ?? [])].map(Number));
  let rest = toRaw(html);
  for (const { amount, element } of findPriceTags(parsePage(Buffer.from(rest, "latin1"), url))) {
    if (!amounts.has(Number(amount))) continue;
    const blanked = rest.slice(element.start, element.end).replace(/>[^<]+/g, (text) => text.replace(/\d/g, " "));
    rest = rest.slice(0, element.start) + blanked + rest.slice(element.end);
  }
  return fromRaw(rest);
}

/** Ways in which another shop's page may lack what a labelled page has. */
export const REDESIGNS = {
  "no markup or scripts": withoutMarkup,
  "that, and generated class names": (html) => withGeneratedNames(withoutMarkup(html)),
  "no markup, scripts or h1": (html) => withoutMarkup(html).replace(/<(\/?)h1\b/gi, "<$1div"),
  "no visible price": withoutShownPrice,
};

/** Takes a labelled page together with the product that was extracted from it. */
export function redesigned(page, redesign) {
  const html = redesign(decodeHtml(page.body, page.contentType).text, page);
  return { ...page, body: Buffer.from(html), contentType: "text/html; charset=utf-8" };
}
