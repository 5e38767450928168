import { expect, test } from "vitest";
import { extractHtml } from "../test-page";

const tags = (contents) =>
  Object.entries(contents)
    .map(([name, content]) => `<meta property="${name}" content="${content}">`)
    .join("");

test("reads a sale from product tags, and drops the shop's name from the title", () => {
  const html = tags({
    "og:title": "Halden lamp | Lamp Hall",
    "og:site_name": "Lamp Hall",
    "product:price:amount": "1.200,00",
    "product:sale_price:amount": "900",
    "product:price:currency": "eur",
    "product:availability": "out of stock",
  });
  expect(extractHtml(html).product).toMatchObject({
    name: "Halden lamp",
    price: "900.00",
    regularPrice: "1200.00",
    currency: "EUR",
    availability: "out_of_stock",
  });
});

test("a title and a picture alone are not a product", () => {
  expect(extractHtml(tags({ "og:title": "About us", "og:image": "/us.jpg", "og:type": "website" })).product).toBeNull();
});
