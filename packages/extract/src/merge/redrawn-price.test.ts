import { expect, test } from "vitest";
import { extractPage } from "../extract-page";

const MARKUP = {
  "JSON-LD": `<script type="application/ld+json">{"@type":"Product","name":"Lamp","offers":{"price":"49.00","priceCurrency":"EUR"}}</script>`,
  "meta tags": `<meta property="og:type" content="product"><meta property="product:price:amount" content="49.00"><meta property="product:price:currency" content="EUR">`,
};
const url = "https://shop.test/p/lamp";

function productAfter(head, sent, drawn) {
  const page = (price) => ({
    contentType: "text/html; charset=utf-8",
    body: Buffer.from(`<head>${head}</head><h2>Lamp</h2><p class="price">${price}</p>`),
  });
  return extractPage({ url, ...page(sent), parts: [{ kind: "rendered", url, ...page(drawn) }] }).product;
}

function priceAfter(head, sent, drawn) {
  const product = productAfter(head, sent, drawn);
  return `${product.price} ${product.currency}`;
}

test.for(Object.keys(MARKUP))("a price that a script draws beats the one in %s", (kind) => {
  const head = MARKUP[kind];
  expect(priceAfter(head, "€49.00", "€15.00")).toBe("15.00 EUR");
  expect(priceAfter(head, "", "€89.00")).toBe("89.00 EUR");
  expect(priceAfter(head, "€49.00", "<del>€49.00</del> €39.00")).toBe("39.00 EUR");
});

test("but not one that was there already, stands beside it, or is converted", () => {
  const head = MARKUP["JSON-LD"];
  expect(priceAfter(head, "€4.90", "€4.90")).toBe("49.00 EUR");
  expect(priceAfter(head, "€49.00", "€49.00 <small>or 3 payments of €16.33</small>")).toBe("49.00 EUR");
  expect(priceAfter(head, "€49.00", "£42.10")).toBe("49.00 EUR");
});

test.for([
  ["€49.00", "€15.00"],
  ["", "€15.00"],
])("it beats markup that lists variants, whose other prices are then unknown: %j", ([sent, drawn]) => {
  const offers = [49, 59].map((price) => ({ sku: `L-${price}`, price, priceCurrency: "EUR" }));
  const head = `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", name: "Lamp", offers })}</script>`;
  const { price, variants } = productAfter(head, sent, drawn);
  expect([price, variants.map((variant) => variant.price)]).toEqual(["15.00", ["15.00", null]]);
  expect(productAfter(head, sent, "€59.00")).toMatchObject({ price: "59.00", sku: "L-59" });
});
