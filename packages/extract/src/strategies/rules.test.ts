import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "../test-page";

const read = (html, fields) => extractHtml(html, "https://shop.example/lamp", { fields });

test.each([
  ['<p id="a" data-amount="12.900">', { css: "#a", attribute: "data-amount" }],
  ['<p id="a" data-amount="1290">', { css: "#a", attribute: "data-amount", cents: true }],
  ["<div><p>1</p><p>12<sup>90</sup> €</p></div>", { css: "div > p:nth-child(2)" }],
  ["<p>2 at 20, or 12,90 each</p>", { css: "p:contains(each)", pattern: "or ([\\d,]+)" }],
  ['<script id="s" type="application/json">{"a":[{"x7":12.9}]}</script>', { script: "#s", path: "a[0].x7" }],
  [
    '<script>var a = {b: 1}; window.s = {"k:1": {q: 1290}};</script>',
    { script: "script", path: '["k:1"].q', cents: true },
  ],
  ["<p>ask us</p><b>12.90</b>", [{ css: "#gone" }, { css: "p" }, { css: "b" }]],
])("finds the price in %s, which makes the page a product", (html, price) => {
  const { product, sources } = read(html, { price });
  expect(product?.price).toBe("12.90");
  expect(sources.price).toMatchObject({ strategy: "rules", confidence: 1 });
});

test("a rule beats every strategy, and they take over where it finds nothing valid", () => {
  const html = `<h1>Lamp</h1><p class="price">€90</p><i>80 zł</i><u>soon</u>${jsonLd({ "@type": "Product", name: "Lamp", offers: { price: 90, priceCurrency: "EUR" } })}`;
  expect(read(html, { price: { css: "i" } }).product).toMatchObject({ price: "80.00", currency: "PLN" });
  const { product, rejected } = read(html, { price: { css: "u" } });
  expect(product?.price).toBe("90.00");
  expect(rejected).toEqual([{ field: "price", strategy: "rules", raw: "soon", reason: "it holds no amount" }]);
});

test("rules that find nothing leave a listing a listing", () => {
  expect(read("<h1>Lamps</h1>", { price: { css: "#buy-box" } }).product).toBeNull();
});

test.each([
  ["a tag", '<del class="k">€90.00</del> <b>€70.00</b>'],
  [
    "the page's style sheet",
    '<style>@media all{.q,.z>b{text-decoration:line-through}}</style><i class="k q">€90.00</i> <b>€70.00</b>',
  ],
  [
    "a style sheet, beside a bare new one,",
    '<style>.q{text-decoration:line-through}</style><i class="k q">90.00</i> <i class="k">70.00</i>',
  ],
])("in a later sale, a rule does not read the old price that %s strikes", (_, box) => {
  const html = `<h1>Lamp</h1><p class="price">${box}</p><button>Add to cart</button>`;
  expect(read(html, { price: { css: ".k" } }).product.price).toBe("70.00");
});

test("a struck price with no lower one beside it is read, and a style sheet's bad selector costs nothing", () => {
  const html = '<style>a:nope(,{text-decoration:line-through}</style><h1>Lamp</h1><del class="k">€90.00</del> Sold out';
  expect(read(html, { price: { css: ".k" } }).product.price).toBe("90.00");
});
