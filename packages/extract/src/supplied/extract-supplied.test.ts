import { describe, expect, test } from "vitest";
import { extractPage } from "../extract-page";
import { jsonLd } from "../test-page";
import { fieldsOfItem } from "./item-keys";

const pageWith = (offers, more = "") =>
  `<h1>Lamp</h1>${jsonLd({ "@type": "Product", name: "Lamp", brand: "Lumen", offers })}${more}`;
const PAGE = pageWith({ price: "1299.00", priceCurrency: "CAD" }, '<b class="net">1000.00</b>');

function extract(product, { html = PAGE, expected = [], ...input } = {}) {
  const own = [...fieldsOfItem(product).values.keys()].flatMap((key) => /^custom\.(.*)/.exec(key)?.[1] ?? []);
  const part = { kind: "supplied", body: Buffer.from(JSON.stringify({ expected: [...own, ...expected], product })) };
  return extractPage({
    url: "https://shop.example/p/1",
    body: Buffer.from(html),
    contentType: "text/html",
    parts: [part],
    ...input,
  });
}
const arriving = (product, options) => extract(product, { isAsSupplied: true, ...options });

describe("as it arrives", () => {
  test.each([
    [90, "90.00", null],
    [1.299, "1.299", null],
    [19.990000000000002, "19.99", null],
    ["£1,299.00", "1299.00", "GBP"],
    [["\n  1.299,50\u00a0€ "], "1299.50", "EUR"],
    [["£", "90.00"], "90.00", "GBP"],
    ["$1,299", "1299.00", "CAD"],
    ["1.299", "1299.00", null],
    ["2.500 €", "2500.00", "EUR"],
    ["2.500 KWD", "2.50", "KWD"],
    [{ amount: "90.00", currency: "SEK" }, "90.00", "SEK"],
    ['<span class="p2">£90.00</span>', "90.00", "GBP"],
  ])("the price %j is %s", (given, price, currency) => {
    expect(arriving({ price: given }).product).toMatchObject({ price, currency, name: null });
  });

  test.each(
    [
      0,
      -5,
      "-5.00",
      "call us",
      true,
      "2.500",
      1e21,
      ["120.00", "90.00"],
      ["90", "99"],
      "£120.00 £90.00",
      "120.00 90.00",
      "90 99",
      "20% off",
    ].map((price) => [price]),
  )("%j is refused as a price, and the page's is not put in its place", (price) => {
    expect(arriving({ name: "Lamp", price })).toMatchObject({
      product: { name: "Lamp", price: null },
      rejected: [{ field: "price", strategy: "supplied" }],
    });
  });

  test("a code that JSON has rounded is refused", () => {
    expect(arriving({ name: "Lamp", sku: 2 ** 63, offerId: 2 ** 63 })).toMatchObject({
      product: { sku: null, custom: { offerId: null } },
      rejected: [{ field: "sku" }, { field: "custom.offerId" }],
    });
  });

  test("an item's usual keys are understood, and its others are custom fields", () => {
    const item = {
      url: "https://shop.example/p/1",
      scraped_at: "2026-03-14",
      title: [" Oak lamp\n"],
      brand: { name: "Lumen" },
      sku: 71,
      ean: "4006381333931",
      price: 90,
      old_price: "120",
      availability: "https://schema.org/OutOfStock",
      image_urls: ["/a.jpg"],
      category: "Lighting > Lamps",
      watts: 7.5,
      colours: ["Oak", "Brass"],
      custom: { isDimmable: false },
      variants: [{ sku: "A", price: "£90", in_stock: true }],
    };
    const { product, sources } = arriving(item, { expected: ["energyClass"] });
    expect(product).toMatchObject({
      name: "Oak lamp",
      brand: "Lumen",
      sku: "71",
      regularPrice: "120.00",
      availability: "out_of_stock",
      images: ["https://shop.example/a.jpg"],
      categoryPath: ["Lighting", "Lamps"],
      variants: [{ sku: "A", price: "90.00", currency: "GBP", availability: "in_stock" }],
    });
    expect(product.custom).toEqual({ watts: 7.5, colours: ["Oak", "Brass"], isDimmable: false, energyClass: null });
    expect(sources.gtin).toEqual({ strategy: "supplied", confidence: 1 });
  });

  test.each([{}, { title: null, price: "" }, { title: [], price: null, currency: "EUR", shop: "Lumen" }])(
    "%j is no product, until its page is read again",
    (item) => {
      expect(arriving(item)).toMatchObject({ product: null, sources: {}, isUnparsed: true });
      expect(extract(item).product).toMatchObject({ name: "Lamp" });
      expect(extract(item, { html: "<h1>About us</h1>" }).product).toBeNull();
    },
  );

  test.each([{ watts: 7 }, { price: null, in_stock: false }])("%j is a product", (item) => {
    expect(arriving(item).product).toMatchObject({ name: null, price: null });
  });
});

describe("read again", () => {
  test("the page fills what is empty, and replaces nothing", () => {
    expect(extract({ name: "My lamp", price: null, watts: 7 })).toMatchObject({
      product: { name: "My lamp", price: "1299.00", currency: "CAD", brand: "Lumen", custom: { watts: 7 } },
      sources: { name: { strategy: "supplied" }, price: { strategy: "json-ld" } },
    });
    expect(extract({ price: 5 }, { html: "<p>Nothing" }).product.price).toBe("5.00");
  });

  test("only a rule replaces a value", () => {
    const rules = { fields: { price: { css: ".net" }, sku: { css: "#none", only: true } } };
    expect(extract({ price: 5, sku: "A" }, { rules }).product).toMatchObject({ price: "1000.00", sku: "A" });
    expect(arriving({ price: 5 }, { rules }).product.price).toBe("5.00");
  });

  test("a price never meets another offer's currency", () => {
    expect(extract({ currency: "EUR" }).product).toMatchObject({ price: null, currency: "EUR" });
    expect(extract({ price: 5 }).product).toMatchObject({ price: "5.00", currency: null });
  });
});
