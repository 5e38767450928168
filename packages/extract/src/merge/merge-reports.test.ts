import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "../test-page";

const page = (shown, offer, more = {}) =>
  extractHtml(
    `<h1>Halden desk lamp</h1>${shown}<button>Add to cart</button>${jsonLd({ "@type": "Product", name: "Halden desk lamp", offers: { priceCurrency: "EUR", ...offer }, ...more })}`,
  );
const price = (text) => `<p class="price">${text}</p>`;

test("agreement raises confidence, whatever the spelling", () => {
  const agreed = page(price("1.349,50 €"), { price: 1349.5 }).sources.price;
  expect(agreed?.confidence).toBeGreaterThan(page("", { price: 1349.5 }).sources.price?.confidence ?? 1);
  expect(agreed?.strategy).toBe("json-ld");
  expect(agreed).not.toHaveProperty("disagreement");
});

test("a visible sale beats markup that kept the list price, and the disagreement is recorded", () => {
  const { product, sources } = page(price("<del>€120</del> €90"), { price: 120 });
  expect(product).toMatchObject({ price: "90.00", regularPrice: "120.00" });
  expect(sources.price).toMatchObject({ strategy: "dom", disagreement: [{ strategy: "json-ld", value: "120.00" }] });
});

test("a price that the page never shows gives way, and takes its currency with it", () => {
  expect(page(price("£78.00"), { price: 90 }).product).toMatchObject({ price: "78.00", currency: "GBP" });
});

test("markup wins over a doubtful visible amount, and over cents that styling ran in", () => {
  expect(page("<p>Delivery: €4.95</p>", { price: 90 }).product?.price).toBe("90.00");
  expect(page(price("€1999"), { price: 19.99 }).product?.price).toBe("19.99");
});

test("invalid values are rejected with a reason, and the next best is taken", () => {
  const { product, rejected } = page(
    price("€90"),
    { price: 0, priceCurrency: "EURO$" },
    { gtin13: "4006381333932", image: "javascript:alert(1)" },
  );
  expect(product).toMatchObject({ price: "90.00", currency: "EUR", gtin: null, image: null });
  expect(rejected).toContainEqual({
    field: "gtin",
    strategy: "json-ld",
    raw: "4006381333932",
    reason: "its length or check digit is wrong",
  });
  expect(rejected.map(({ field }) => field)).toEqual(expect.arrayContaining(["price", "image"]));
});

test("the code that buyers see beats an internal one", () => {
  expect(page("<p>Item no. 4711</p>", { price: 90 }, { sku: "991-0-3" }).product?.sku).toBe("4711");
});

test("the heading beats a title written for search engines", () => {
  expect(page("", { price: 90 }, { name: "Buy desk lamp cheap" }).product?.name).toBe("Halden desk lamp");
});

test("a sold-out notice with a waiting list beats markup that always says in stock", () => {
  const markup = jsonLd({ "@type": "Product", name: "Lamp", offers: { price: 9, availability: "InStock" } });
  expect(extractHtml(`<h1>Lamp</h1><p>Out of stock</p><button>Notify me</button>${markup}`).product?.availability).toBe(
    "out_of_stock",
  );
});

test("markup decides between two amounts that nothing tells apart", () => {
  expect(page("<p><b>€90.00</b><i>€75.00</i></p>", { price: 90 }).product).toMatchObject({
    price: "90.00",
    regularPrice: null,
  });
});
