import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "../test-page";

const offer = (price, more = {}) => ({ "@type": "Offer", price, priceCurrency: "EUR", ...more });
const lamp = (more = {}) => ({ "@type": "Product", name: "Halden desk lamp", offers: offer(90), ...more });
const read = (value, url?) => extractHtml(`<h1>Halden desk lamp</h1>${jsonLd(value)}`, url).product;

test("reads the whole record through a graph's references", () => {
  const crumbs = ["Home", "Lighting", "Desk lamps", "Halden desk lamp"].map((name, at) => ({
    position: at + 1,
    item: { name },
  }));
  const graph = [
    lamp({
      sku: "007",
      gtin13: "4006381333931",
      mpn: "X-9",
      brand: { "@id": "#brand" },
      offers: { "@id": "#offer" },
      image: [{ "@type": "ImageObject", url: "/lamp.jpg" }],
      description: "<p>Brass &amp; oak.</p>",
      aggregateRating: { ratingValue: "4,5", bestRating: 5, reviewCount: "12" },
    }),
    { "@id": "#brand", "@type": "Brand", name: "Lumen" },
    offer("90", {
      "@id": "#offer",
      availability: "https://schema.org/PreOrder",
      itemCondition: "NewCondition",
      seller: { name: "Lamp Hall" },
    }),
    { "@type": "BreadcrumbList", itemListElement: crumbs },
  ];
  expect(read({ "@graph": graph })).toEqual({
    name: "Halden desk lamp",
    brand: "Lumen",
    sku: "007",
    gtin: "4006381333931",
    mpn: "X-9",
    price: "90.00",
    regularPrice: null,
    currency: "EUR",
    availability: "preorder",
    image: "https://shop.example/lamp.jpg",
    images: ["https://shop.example/lamp.jpg"],
    unitPrice: null,
    description: "Brass & oak.",
    seller: "Lamp Hall",
    condition: "new",
    categoryPath: ["Lighting", "Desk lamps"],
    rating: { value: 4.5, best: 5, count: 12 },
    variants: [],
  });
});

test.each([
  ["a trailing comma", '{"@type":"Product","name":"Lamp","offers":{"price":"90",},}'],
  ["a raw line break", '{"@type":"Product","name":"Lamp","description":"a\n\tb","offers":{"price":"90"}}'],
  ["an unescaped quote", '{"@type":"Product","name":"Lamp 24" tall","offers":{"price":"90"}}'],
  ["a missing comma", '{"@type":"Product","name":"Lamp"\n"offers":{"price":"90"}}'],
  ["an empty value", '{"@type":"Product","name":"Lamp","sku":,"offers":{"price":"90"}}'],
  ["a CDATA wrapper", '//<![CDATA[\n{"@type":"Product","name":"Lamp","offers":{"price":"90"}}\n//]]>'],
  ["an HTML comment", '<!--{"@type":"Product","name":"Lamp","offers":{"price":"90"}}-->'],
  ["two documents", '{"@type":"WebSite"}{"@type":"Product","name":"Lamp","offers":{"price":"90"}};'],
  ["entities", '{"@type":"Product","name":"Lamp","offers":{"price":"90"}}'.replaceAll('"', "&quot;")],
  ["odd capitals", '{"@type":"http://schema.org/product","Name":"Lamp","Offers":{"Price":"90,00 €"}}'],
])("reads a block with %s", (_, source) => {
  expect(extractHtml(`<script type="application/ld+json">${source}</script>`).product?.price).toBe("90.00");
});

const sizes = ["S", "M", "L"].map((size, at) => ({
  "@type": "Product",
  name: `Halden desk lamp ${size}`,
  sku: `HL-${size}`,
  offers: offer(80 + at * 10, {
    url: `/halden-lamp?variant=70${at}`,
    availability: at === 1 ? "InStock" : "OutOfStock",
  }),
}));
const group = { "@type": "ProductGroup", name: "Halden desk lamp", hasVariant: sizes };

test("takes the variant that the address selects, and lists them all", () => {
  const product = read(group, "https://shop.example/halden-lamp?variant=702");
  expect(product).toMatchObject({ sku: "HL-L", price: "100.00", availability: "out_of_stock" });
  expect(product?.variants.map(({ sku, price, availability }) => [sku, price, availability])).toEqual([
    ["HL-S", "80.00", "out_of_stock"],
    ["HL-M", "90.00", "in_stock"],
    ["HL-L", "100.00", "out_of_stock"],
  ]);
});

test("the addressed variant wins over a page drawn for the first one", () => {
  const html = `<h1>Halden desk lamp</h1><p class="price">€80.00</p><button>Add to cart</button>${jsonLd(group)}`;
  expect(extractHtml(html, "https://shop.example/halden-lamp?variant=702").product?.price).toBe("100.00");
  expect(extractHtml(html).product).toMatchObject({ price: "80.00", sku: "HL-S" });
});

test("takes the first variant in stock when nothing selects one", () => {
  expect(read(group)).toMatchObject({ sku: "HL-M", price: "90.00", availability: "in_stock" });
});

test("tells list, members' and unit prices from the price", () => {
  const priceSpecification = [
    { price: 81, validForMemberTier: { "@id": "#gold" } },
    { price: 45, referenceQuantity: { value: 1, unitCode: "KGM" } },
    { price: 120, priceType: "https://schema.org/StrikethroughPrice" },
    { price: 90, priceCurrency: "GBP" },
  ];
  expect(read(lamp({ offers: { priceSpecification } }))).toMatchObject({
    price: "90.00",
    regularPrice: "120.00",
    currency: "GBP",
  });
});

test("picks the page's product among others, and joins its copies", () => {
  const other = lamp({ name: "Spare bulb", offers: offer(4) });
  const reviews = { "@type": "Product", name: "Halden desk lamp", aggregateRating: { ratingValue: 4 } };
  expect(read([other, reviews, lamp({ isRelatedTo: other })])).toMatchObject({ price: "90.00", rating: { value: 4 } });
});

test("a list of products is not a product", () => {
  const items = ["Halden", "Arven", "Kestrel"].map((name) => lamp({ name: `${name} lamp` }));
  const listing = (value) => extractHtml(`<h1>Lighting</h1>${jsonLd(value)}`).product;
  expect(listing(items)).toBeNull();
  expect(listing({ "@type": "ItemList", itemListElement: items.map((item) => ({ item })) })).toBeNull();
  expect(
    listing({
      "@type": "Product",
      name: "Lighting",
      offers: { "@type": "AggregateOffer", lowPrice: 5, highPrice: 90, offerCount: 40 },
    }),
  ).toBeNull();
});

test("a point is decimal unless the page shows thousands", () => {
  const block = jsonLd(lamp({ offers: offer("1.290") }));
  expect(extractHtml(block).product?.price).toBe("1.29");
  expect(extractHtml(`${block}<p>1.290 €</p>`).product?.price).toBe("1290.00");
});

test("takes the variant that the buy form has selected", () => {
  expect(extractHtml(`<input type="hidden" name="id" value="702">${jsonLd(group)}`).product?.sku).toBe("HL-L");
});

test("reads a price that the theme left in cents", () => {
  const { sources } = extractHtml(`<p>€12.90</p>${jsonLd(lamp({ offers: offer(1290) }))}`);
  expect(sources.price).toEqual({ strategy: "json-ld", confidence: expect.any(Number) });
});

test("an article that mentions a product is not its page", () => {
  expect(extractHtml(`<h1>How to light a room</h1>${jsonLd([{ "@type": "BlogPosting" }, lamp()])}`).product).toBeNull();
});
