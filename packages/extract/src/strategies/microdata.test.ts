import { expect, test } from "vitest";
import { extractHtml } from "../test-page";

const scope = (type, inner, property = "") =>
  `<div ${property && `itemprop="${property}"`} itemscope itemtype="https://schema.org/${type}">${inner}</div>`;
const offer = (price) =>
  scope(
    "Offer",
    `<meta itemprop="price" content="${price}"><meta itemprop="priceCurrency" content="EUR"><link itemprop="availability" href="https://schema.org/OutOfStock">`,
    "offers",
  );

test("reads the product that holds the heading, not those nested in it or before it", () => {
  const other = scope("Product", `<b itemprop="name">Bulb</b>${offer(4)}`);
  const brand = scope("Brand", '<i itemprop="name">Lumen</i>', "brand");
  const own = scope(
    "Product",
    `${brand}<h1 itemprop="name">Halden lamp</h1>${other}<p itemprop="sku">SKU: HL-1</p>${offer(90)}`,
  );
  const { product, sources } = extractHtml(other + own);
  expect(product).toMatchObject({
    name: "Halden lamp",
    brand: "Lumen",
    sku: "HL-1",
    price: "90.00",
    currency: "EUR",
    availability: "out_of_stock",
  });
  expect(sources.price?.strategy).toBe("microdata");
});

test("reads an offer that broken nesting left outside its product", () => {
  expect(extractHtml(scope("Product", '<h1 itemprop="name">Halden lamp</h1>') + offer(90)).product?.price).toBe(
    "90.00",
  );
});

test("reads RDFa", () => {
  const html =
    '<div typeof="schema:Product"><b property="schema:name">Lamp</b><p property="schema:offers" typeof="schema:Offer"><meta property="schema:price" content="90"></p></div>';
  expect(extractHtml(html).product).toMatchObject({ name: "Lamp", price: "90.00" });
});
