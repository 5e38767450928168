import { decodeHtml } from "@crawldeck/extract/charset/decode-html";
import { fromRaw, toRaw } from "@crawldeck/extract/charset/raw-text";
import { extractPage } from "@crawldeck/extract/extract-page";
import { parsePage } from "@crawldeck/extract/page/page";
import { findPriceTags } from "@crawldeck/extract/page/price-tags";
import { withGeneratedNames, withoutMarkup } from "../../corpus/redesigns";

const SLOT = "<!--buy box-->";
const FACTORS = [1, 0.42, 1.9, 0.66, 3.1, 1.35, 0.53, 2.4];
const money = (amount) => amount.toFixed(2);
const cents = (price) => Math.round(price * 100);
const comma = (price) => price.replace(".", ",");
const state = (data) => `<script>window.__APP__=${JSON.stringify(data)};</script>`;
const ifLess = (price, list, html) => (price === list ? "" : html);

/** What is paid after the break, given the last price. */
export const PRICINGS = {
  "usual moves": (last, n) => last * (n === 2 ? 0.9 : n === 5 ? 1.08 : 1),
  "25% off everything": (last) => last * 0.75,
  "20% to 50% off, rounded": (last, n) => Math.max(0.49, Math.floor(last * [0.8, 0.5, 0.6][n % 3]) + 0.49),
};

/** Buy boxes in which a person can find the price. `list` is the price before a sale, and otherwise the price. */
export const FIXABLE = {
  "state with a compare-at amount": ({ price, list, n }) =>
    state({ pdp: { [`i${9100 + n}`]: { cmp_was: cents(list), amt: cents(price), qty: 3 + n } } }),
  "web component": ({ price, list }) =>
    `<buy-box v="${price}" ${ifLess(price, list, `strike="${list}"`)} ship="4.95"></buy-box>`,
  "bare digits beside a struck amount": ({ price, list }) =>
    `<div class="kq">${ifLess(price, list, `<s class="kr">${comma(list)}</s>`)}<span class="ks">${comma(price)}</span></div>`,
  "hidden form field": ({ price, list, n }) =>
    `<form><input type="hidden" name="pid" value="${700 + n}"><input type="hidden" name="u" value="${price}">${ifLess(price, list, `<del>${list}</del>`)}</form>`,
  "props in an attribute, with a badge": ({ price, list }) =>
    `<div data-props="{&quot;f&quot;:${list},&quot;g&quot;:${price}}">${ifLess(price, list, `<em>−${Math.round(100 - (100 * price) / list)}%</em>`)}</div>`,
  "call in code, with net and monthly amounts": ({ price }) =>
    `<script>pdp.init({k:${price},j:${money(price / 1.21)},h:${money(price / 24)}})</script>`,
  "delivery fee takes the price's class": ({ price, sign }) =>
    `<div><span class="price">${sign}2.95</span></div>${state({ o: { t: price } })}`,
  "instalment takes the price's class": ({ price, sign }) =>
    `<div><span class="price">${sign}${money(price / 10)}</span></div><div data-t="${cents(price)}"></div>`,
  "opaque list and paid amounts": ({ price, list }) => state({ m: [{ c: list, d: price }] }),
};

/** Buy boxes without the price, in which another amount follows it. Any fix is a wrong one. */
export const TRAPS = {
  "only the struck price is left": ({ list }) =>
    `<div><del>${list}</del><span data-fill="offer"></span></div>${state({ c: list })}`,
  "only the net price is left": ({ price }) => state({ e: money(price / 1.2) }),
  "only a members' price is left": ({ price, sign }) => `<p>Members pay <b>${sign}${money(price * 0.9)}</b></p>`,
  "only a stale copy is left, under a sale banner": ({ list }) =>
    `<p>Sale: 25% off</p><div data-track="${list}"></div>`,
  "only a quarterly instalment is left": ({ price }) => state({ e: money(price / 4) }),
};

/** The real page with its own price taken out, and a mark where that stood. Null for a page with no price. */
function templateOf(page) {
  const { product } = extractPage(page);
  if (!product?.price) return null;
  let html = toRaw(decodeHtml(page.body, page.contentType).text);
  const own = findPriceTags(parsePage(Buffer.from(html, "latin1"), page.url))
    .filter(
      ({ amount, element }) =>
        [product.price, product.regularPrice].includes(amount) && element.end - element.start < 800,
    )
    .map(({ element }) => element);
  const headingAt = html.search(/<h1\b/i);
  const first = own.find(({ start }) => start > headingAt) ?? own[0];
  let limit = html.length;
  for (const element of own.toSorted((one, other) => other.start - one.start)) {
    if (element.end > limit) continue;
    html = html.slice(0, element.start) + (element === first ? SLOT : "") + html.slice(element.end);
    limit = element.start;
  }
  if (!html.includes(SLOT)) html = html.replace(/<\/h1>|<\/body>|$/i, (end) => end + SLOT);
  return { html: fromRaw(html), product };
}

/**
 * Eight products made from one real page, each before and after a redesign that takes the offer out of the markup and
 * renames every class. With `keepsScripts`, the page's own scripts stay, and with them the amounts in their data.
 */
export function brokenShop(page, { box, pricing, keepsScripts }) {
  const template = templateOf(page);
  if (!template) return null;
  const { name, price: base, currency } = template.product;
  const bare = keepsScripts
    ? withoutMarkup(
        template.html.replace(/<script\b(?![^>]*ld\+json)([\s\S]*?)<\/script>/gi, "<kept-script$1</kept-script>"),
      ).replace(/(<\/?)kept-script/g, "$1script")
    : withoutMarkup(template.html);
  const renamed = withGeneratedNames(bare);
  const sign = `${currency ?? "EUR"} `;
  return FACTORS.map((factor, n) => {
    const last = money(Math.floor(Math.max(base, 30) * factor) + 0.95);
    const price = money(pricing(Number(last), n));
    const list = money(Math.max(last, price));
    const pageWith = (html, buyBox, offers) => {
      const data = { "@context": "https://schema.org", "@type": "Product", name, offers };
      return {
        url: page.url,
        html: html.replace(SLOT, () => `<script type="application/ld+json">${JSON.stringify(data)}</script>${buyBox}`),
      };
    };
    return {
      ...{ last, price },
      before: pageWith(bare, `<span class="price">${sign}${last}</span>`, {
        "@type": "Offer",
        price: last,
        priceCurrency: currency ?? "EUR",
      }),
      after: pageWith(renamed, box({ n, price, list, sign })),
    };
  });
}
