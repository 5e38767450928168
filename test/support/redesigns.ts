import { requireDomain } from "@crawldeck/db/domains/find";
import { listReplayPages } from "@crawldeck/db/replays/list-pages";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { responseCapture } from "./shop-history";

const cents = (price) => Math.round(price * 100);
const comma = (price) => price.replace(".", ",");

/**
 * Ways to show a price that no general extractor could know. Each stands beside a list price that equals the
 * price except in a sale, and beside other numbers.
 */
export const REDESIGNS = {
  "opaque key in JSON": ({ price, list, n }) =>
    `<script type="application/json" id="vm">{"s":{"a1":{"q":"${list}"},"b2":{"q":"4.${n % 9}0"},"x7":{"q":"${price}"}}}</script>`,
  "cents in state keyed by product": ({ price, list, n }) =>
    `<script>window.__S__={"e":{"E:${7000 + n}":{"l":${cents(list)},"v":${cents(price)},"w":${n}}}};</script>`,
  "opaque attribute": ({ price, list, n }) => `<x-slot data-k="${n}" data-j="${list}" data-z="${price}"></x-slot>`,
  "beside a stale copy of the price": ({ price, n }) =>
    `<script type="application/json" id="vm">{"a":"${offerOf(n, GOOD_DAY).price}","b":"${price}"}</script>`,
  "JSON in an attribute": ({ price, list, n }) =>
    `<div data-island="{&quot;i&quot;:${n},&quot;l&quot;:${list},&quot;u&quot;:${price}}"></div>`,
  "argument in inline code": ({ price, list, n }) => `<script>t.a(${n});t.l(${list});t.u(${price});</script>`,
  "streamed component payload": ({ price, list, n }) =>
    `<script>self.__f.push([1,"5:[\\"$\\",\\"L9\\",null,{\\"i\\":${n},\\"l\\":\\"${list}\\",\\"u\\":\\"${price}\\"}]"])</script>`,
  "bare number in generated classes": ({ price, list, n }) =>
    `<div><span class="c${n}x91">${n % 40}</span>${list === price ? "" : `<span class="Lb_l__9f${n}k">${comma(list)}</span>`}<span class="Lb_v__7a${n}q">${comma(price)}</span></div>`,
  "split digits with no names": ({ price, n }) =>
    `<section><p>${n % 40}</p><p><b>${price.split(".")[0]}</b><i>${price.split(".")[1]}</i></p></section>`,
};

/** The price now comes with a later request. Related products still show theirs, some of them equal to it. */
export const PRICE_LEFT_THE_PAGE = ({ n }) => `<div data-fetch="/api/offer/${n}"></div>`;

const [GOOD_DAY, BROKEN_DAY] = ["2026-03-13", "2026-03-14"];
const isRedesigned = (n) => n % 3 !== 0;

/** One product in seven is on sale. On the second day every tenth price has moved, down into a sale or up. */
function offerOf(n, day) {
  const base = 19.95 + ((n * 37) % 23) * 7;
  const move = day === BROKEN_DAY && n % 10 === 1 ? (n % 20 === 1 ? -4 : 6) : 0;
  const price = base + move;
  return { n, price: price.toFixed(2), list: (n % 7 === 2 ? base + 15 : Math.max(base, price)).toFixed(2) };
}

function captureOf(domain, n, day, redesign) {
  const offer = offerOf(n, day);
  const isNew = day === BROKEN_DAY && isRedesigned(n);
  const offers = { "@type": "Offer", price: offer.price, priceCurrency: "EUR" };
  const data = { "@context": "https://schema.org", "@type": "Product", name: `Lamp ${n}`, sku: `L-${n}` };
  const struck = offer.list === offer.price ? "" : `<del class="old-price">€${offer.list}</del>`;
  const related = [1, 2, 3].map((step) => offerOf((n * n + step * 5) % 97, day));
  const cards = related.map((each) => `<li><a href="/p/${each.n}">Lamp ${each.n}</a> <span>€${each.price}</span></li>`);
  const html = `<!doctype html><html><head><title>Lamp ${n}</title>
    <script type="application/ld+json">${JSON.stringify(isNew ? data : { ...data, offers })}</script></head>
    <body><main><h1>Lamp ${n}</h1>${isNew ? redesign(offer) : `<div>${struck}<span class="price">€${offer.price}</span></div>`}
    <button>Add to cart</button></main><aside class="related"><h2>Related products</h2><ul>${cards.join("")}</ul></aside>`;
  return responseCapture(`https://${domain}/p/${n}`, Date.parse(day) + n * 1000, 200, html);
}

/** Imports a good day and a broken one, then replays the broken day with the first suggestion and checks each price. */
export async function measureRedesign({ services, take, replay }, name, redesign, products) {
  const domain = `${name.toLowerCase().replaceAll(" ", "-")}.example`;
  const numbers = Array.from({ length: products }, (_, n) => n);
  await take([GOOD_DAY, BROKEN_DAY].flatMap((day) => numbers.map((n) => captureOf(domain, n, day, redesign))));
  const fix = await suggestFix(services, { domain: await requireDomain(services.db, domain), field: "price" });
  const [first] = fix.suggestions;

  const { id, fields } = await replay(domain, { from: BROKEN_DAY, to: BROKEN_DAY }, first?.rules);
  const { rows } = await listReplayPages(services.db, id, {
    field: "price",
    change: "gained",
    limit: products,
    offset: 0,
  });
  const isTrue = ({ url, changes }) =>
    changes.find(({ field }) => field === "price").after === offerOf(Number(url.split("/").pop()), BROKEN_DAY).price;
  return {
    verdict: fix.verdict,
    rule: first?.rule,
    redesigned: numbers.filter(isRedesigned).length,
    // A price that the built-in strategies had found all along would not count as gained.
    recovered: rows.filter(isTrue).length,
    harmed: fields.price.changed + fields.price.lost,
  };
}
