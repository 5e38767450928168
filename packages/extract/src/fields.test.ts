import { describe, expect, test } from "vitest";
import { extractPage } from "./extract-page";
import { checkRules } from "./parse-rules";

const markup = (more = {}, offer = {}) =>
  `<script type="application/ld+json">${JSON.stringify({
    "@type": "Product",
    name: "Oat flakes",
    offers: { "@type": "Offer", price: "2.50", priceCurrency: "EUR", ...offer },
    ...more,
  })}</script>`;

function extract(html, rules = null, lang = "en") {
  const body = Buffer.from(`<html lang="${lang}"><title>Oat flakes</title><h1>Oat flakes</h1>${html}`);
  return extractPage({
    body,
    contentType: null,
    url: "https://shop.example/p/oats",
    rules: rules && checkRules(rules),
  });
}

describe("a custom field", () => {
  test.each([
    [{ type: "text" }, "<b> A++ </b>", "A++"],
    [{ type: "text" }, "<b>None</b>", "None"],
    [{ type: "text" }, "<b>{{ label }}</b>", null],
    [{ type: "number" }, "<b>1,5 kg</b>", 1.5],
    [{ type: "number" }, "<b>Keep at -18 °C</b>", -18],
    [{ type: "number" }, "<b>LED-5</b>", 5],
    [{ type: "number" }, "<b>0</b>", 0],
    [{ type: "number" }, "<b>free</b>", null],
    [{ type: "number" }, "<b>1.250 kg</b>", 1.25],
    [{ type: "number" }, "<b>1,250 W</b>", 1250],
    [{ type: "number" }, "<b>1.250 W</b>", 1250, "de"],
    [{ type: "number" }, "<b>1,250 kg</b>", 1.25, "de-AT"],
    [{ type: "number" }, "<b>1.250.000</b>", 1_250_000, "de"],
    [{ type: "number", attribute: "data-kg" }, '<b data-kg="1.250"></b>', 1.25, "de"],
    [{ type: "boolean" }, "<b>Ja</b>", true],
    [{ type: "boolean" }, "<b>false</b>", false],
    [{ type: "boolean" }, "<b>Ask us</b>", null],
    [{ type: "boolean", pattern: "Vegan" }, "<b>Vegan recipe</b>", true],
    [{ type: "url", attribute: "href" }, '<b href="../sheet.pdf"></b>', "https://shop.example/sheet.pdf"],
    [{ type: "url", attribute: "href" }, '<b href="javascript:go()"></b>', null],
    [{ type: "list" }, "<b>Oats</b><b>Salt</b><b>Oats</b><b></b>", ["Oats", "Salt"]],
  ])("%j reads %s as %j", (definition, html, value, lang = "en") => {
    const { product, sources } = extract(markup() + html, { custom: { own: { css: "b", ...definition } } }, lang);
    expect(product.custom).toEqual({ own: value });
    expect(sources["custom.own"]).toEqual(value === null ? undefined : { strategy: "rules", confidence: 1 });
  });

  test("tries its rules in order, and does not turn a listing into a product", () => {
    const custom = { size: { type: "text", rules: [{ css: "i" }, { script: "#s", path: "size" }] } };
    const state = '<script id="s">{"size":"L"}</script>';
    expect(extract(markup() + state, { custom }).product.custom).toEqual({ size: "L" });
    expect(extract(state, { custom }).product).toBeNull();
    expect(extract(markup()).product).not.toHaveProperty("custom");
  });

  test.each([
    [{ fields: { energyClass: { css: "b" } } }, /unknown field "energyClass".*goes under "custom"/],
    [{ custom: { a: { css: "b" } } }, /custom\.a: type: must be one of text, number, boolean, url, list/],
    [{ custom: { a: { type: "text", css: "b >" } } }, /custom\.a\.css: "b >" is not a CSS selector/],
    [{ custom: { "a.b": { type: "text", css: "b" } } }, /a name is a letter/],
    [JSON.parse('{"custom":{"__proto__":{"type":"text","css":"b"}}}'), /a name is a letter/],
    [
      { custom: Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`f${n}`, { type: "text", css: "b" }])) },
      /50 custom/,
    ],
  ])("is refused by name: %#", (rules, message) => expect(() => checkRules(rules)).toThrow(message));
});

test("with `only`, no strategy fills in for a rule that finds nothing", () => {
  const html = `${markup()}<span id="price"></span><p class="price">€4.90</p>`;
  expect(extract(html, { fields: { price: { css: "#price" } } }).product.price).not.toBeNull();
  const fields = { price: { css: "#price", only: true }, currency: { css: "#currency", only: true } };
  expect(extract(html, { fields }).product).toMatchObject({ name: "Oat flakes", price: null, currency: null });
  expect(extract(html.replace("></span>", ">€3</span>"), { fields }).product).toMatchObject({
    price: "3.00",
    currency: null,
  });
});

test("rules read a rating, a category path, images and a unit price", () => {
  const html = `${markup()}<i>4,5 von 5 (1.204)</i><nav><a>Home</a><a>Food</a><a>Cereals</a></nav>
    <img src="/1.jpg"><img src="/2.jpg"><u>1 kg = 5,00 €</u>`;
  const fields = {
    rating: { css: "i" },
    categoryPath: { css: "nav a" },
    images: { css: "img", attribute: "src" },
    unitPrice: { css: "u" },
  };
  expect(extract(html, { fields }).product).toMatchObject({
    rating: { value: 4.5, best: 5, count: 1204 },
    categoryPath: ["Food", "Cereals"],
    images: ["https://shop.example/1.jpg", "https://shop.example/2.jpg"],
    unitPrice: { amount: "5.00", unit: "kg" },
  });
});

test("images are the longest list that the page's data gives", () => {
  const html = `<meta property="og:image" content="/1.jpg">${markup({ image: ["/1.jpg", { contentUrl: "/2.jpg" }] })}`;
  expect(extract(html).product.images).toEqual(["https://shop.example/1.jpg", "https://shop.example/2.jpg"]);
});

test.each([
  ["<p>€2.50</p><p>(€0.50 / 100 g)</p>", {}, { amount: "0.50", unit: "100 g" }],
  ["<p>2,50 €</p><p><b>5,00 €</b> <i>pro Kilogramm</i></p>", {}, { amount: "5.00", unit: "kg" }],
  ["<p>€2.50</p><p>€1.00 / month</p>", {}, null],
  ["", { price: 5, referenceQuantity: { value: 1, unitCode: "KGM" } }, { amount: "5.00", unit: "kg" }],
  [
    "",
    { price: 2.5, referenceQuantity: { value: 500, unitCode: "GRM", valueReference: { value: 100, unitCode: "GRM" } } },
    { amount: "0.50", unit: "100 g" },
  ],
])("the unit price of %s %j", (html, priceSpecification, unitPrice) => {
  expect(extract(markup({}, { priceSpecification }) + html).product).toMatchObject({ price: "2.50", unitPrice });
});
