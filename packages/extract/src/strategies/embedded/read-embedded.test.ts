import { expect, test } from "vitest";
import { extractHtml } from "../../test-page";

const NAME = "Halden desk lamp";
const json = JSON.stringify;
const script = (source, attributes = "") => `<script ${attributes}>${source}</script>`;
const read = (html, url?) => extractHtml(`<title>${NAME}</title><h1>${NAME}</h1>${html}`, url).product;
const lamp = { name: NAME, sku: "HL-1", price: 12.9, currency: "EUR" };
const flight = `5:${json(["$", "div", null, { product: lamp }])}\n`;

test.each([
  [
    "Next.js data",
    script(
      json({ props: { pageProps: { related: [{ ...lamp, price: 4 }], product: lamp } } }),
      'id="__NEXT_DATA__" type="application/json"',
    ),
  ],
  [
    "a Next.js stream",
    [flight.slice(0, 40), flight.slice(40)].map((chunk) => script(`self.__next_f.push(${json([1, chunk])})`)).join(""),
  ],
  [
    "Nuxt 2",
    script(
      `window.__NUXT__=(function(a,b,c){return {data:[{item:{name:a,sku:"HL-1",price:b,currency:c}}]}}("${NAME}",12.9,"EUR"));`,
    ),
  ],
  [
    "Nuxt 3",
    script(
      json([["Reactive", 1], { item: 2 }, { name: 3, sku: 4, price: 5, currency: 6 }, NAME, "HL-1", 12.9, "EUR"]),
      'id="__NUXT_DATA__"',
    ),
  ],
  [
    "an Apollo cache",
    script(
      `window.__APOLLO_STATE__=${json({ "Product:1": { name: NAME, sku: "HL-1", price: { __ref: "Money:1" } }, "Money:1": { amount: "12.90", currencyCode: "EUR" } })}`,
    ),
  ],
  ["state in a string", script(`window.__STATE__ = JSON.parse(${json(json({ page: lamp }))});`)],
  ["Angular's escaped state", script(json({ page: lamp }).replaceAll('"', "&q;"), 'type="application/json"')],
  [
    "a data layer",
    script(
      `dataLayer.push({ ecommerce: { currencyCode: 'EUR', impressions: [{ name: '${NAME}', price: 4 }], // seen\n detail: { products: [{ name: '${NAME}', sku: 'HL-1', list: f(1, {}), price: '12.90', }] } } });`,
    ),
  ],
  ["an attribute", `<div data-product="${json(lamp).replaceAll('"', "&quot;")}"></div>`],
  [
    "declared cents",
    script(`var s = ${json({ ...lamp, price: { centAmount: 1290, currencyCode: "EUR", fractionDigits: 2 } })}`),
  ],
  [
    "Magento's price range",
    script(
      `var s = ${json({ name: NAME, sku: "HL-1", price_range: { minimum_price: { final_price: { value: 12.9, currency: "EUR" } } } })}`,
    ),
  ],
  [
    "Bitrix",
    script(
      `new JCCatalogElement({'PRODUCT':{'NAME':'${NAME}','SKU':'HL-1','ITEM_PRICES':[{'PRICE':'12.9','CURRENCY':'EUR'}]}});`,
    ),
  ],
])("reads %s", (_, html) => {
  expect(read(html)).toMatchObject({ sku: "HL-1", price: "12.90", currency: "EUR" });
});

test("reads Shopify's variants in cents", () => {
  const variants = [
    { id: 701, title: "S", sku: "HL-S", price: 8000, compare_at_price: null, available: true },
    {
      id: 702,
      title: "L",
      sku: "HL-L",
      price: 9000,
      compare_at_price: 12000,
      available: false,
      barcode: "4006381333931",
    },
  ];
  const html = script(
    json({ title: NAME, handle: "halden-lamp", vendor: "Lumen", price: 8000, price_varies: true, variants }),
    'type="application/json"',
  );
  const product = read(html, "https://shop.example/products/halden-lamp?variant=702");
  expect(product).toMatchObject({
    brand: "Lumen",
    sku: "HL-L",
    gtin: "4006381333931",
    price: "90.00",
    regularPrice: "120.00",
    availability: "out_of_stock",
  });
  expect(product?.variants.map(({ name, price }) => `${name} ${price}`)).toEqual(["S 80.00", "L 90.00"]);
});

test("reads the WooCommerce variation that the address selects", () => {
  const variations = ["s", "l"].map((size, at) => ({
    attributes: { attribute_size: size },
    display_price: 80 + at * 10,
    is_in_stock: true,
    sku: `HL-${size}`,
  }));
  const product = read(
    `<form data-product_variations='${json(variations)}'></form>`,
    "https://shop.example/lamp?attribute_size=l",
  );
  expect(product).toMatchObject({ name: NAME, sku: "HL-l", price: "90.00", variants: [{ name: "s" }, { name: "l" }] });
});

test("the page decides whether a whole number is cents, and a doubtful one is left out", () => {
  const state = script(`var product = ${json({ ...lamp, price: 1290 })}`);
  expect(extractHtml(`<h1>${NAME}</h1><p>€12.90</p>${state}`).sources.price).not.toHaveProperty("disagreement");
  expect(read(`<p>€1,290</p>${state}`)?.price).toBe("1290.00");
  expect(read(state)?.price).toBeNull();
});

test("guesses nothing from opaque keys, other products or expressions", () => {
  const price = (source) => read(`<button>Add to cart</button><p>SKU: HL-1</p>${script(source)}`)?.price;
  expect(price(`var product = ${json({ name: NAME, x7: "12.90", priceId: 5 })}`)).toBeNull();
  expect(price(`var items = ${json([{ name: "Spare bulb", price: 4.5 }])}`)).toBeNull();
  expect(price(`var product = { name: "${NAME}", price: 1290 / rate }`)).toBeNull();
});

test("a category's state is not a product", () => {
  const items = [1, 2, 3].map((id) => ({ id, name: `Lamp ${id}`, price: id + 0.5 }));
  const html = `<h1>Desk lamps</h1>${script(`var s = ${json({ category: { name: "Desk lamps", slug: "desk-lamps", items } })}`)}`;
  expect(extractHtml(html, "https://shop.example/desk-lamps").product).toBeNull();
});

test("nor is a listing whose every tile carries a product", () => {
  const tiles = ["Halden", "Arven", "Kestrel"].map(
    (name) => `<div data-product='${json({ name: `${name} desk lamp`, price: 9.5 })}'></div>`,
  );
  expect(extractHtml(`<h1>Desk lamps</h1>${tiles.join("")}`).product).toBeNull();
});

test("a product that has lost its price keeps its other fields", () => {
  expect(read(script(`var s = ${json({ product: { name: NAME, sku: "HL-1", brand: "Lumen" } })}`))).toMatchObject({
    sku: "HL-1",
    brand: "Lumen",
    price: null,
  });
});

test("reads Magento's configurable variants", () => {
  const spConfig = {
    attributes: {
      93: {
        options: [
          { label: "S", products: ["11"] },
          { label: "L", products: ["12"] },
        ],
      },
    },
    optionPrices: { 11: { finalPrice: { amount: 80.5 } }, 12: { finalPrice: { amount: 90.5 } } },
    prices: { finalPrice: { amount: 80.5 } },
    sku: { 11: "HL-S", 12: "HL-L" },
  };
  const product = read(script(json({ "#form": { configurable: { spConfig } } }), 'type="text/x-magento-init"'));
  expect(product?.variants.map(({ name, sku, price }) => `${name} ${sku} ${price}`)).toEqual([
    "S HL-S 80.50",
    "L HL-L 90.50",
  ]);
});
