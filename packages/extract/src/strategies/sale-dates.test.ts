import { expect, test } from "vitest";
import { extractPage } from "../extract-page";
import { jsonLd, lampPage } from "../test-page";

const product = (offers) => jsonLd({ "@type": "Product", name: "Halden desk lamp", offers });
const spec = (price, more) => ({ "@type": "UnitPriceSpecification", price, priceCurrency: "EUR", ...more });
const offer = (more) => ({ "@type": "Offer", priceCurrency: "EUR", ...more });
const metas = (tags) => Object.entries(tags).map(([key, value]) => `<meta property="${key}" content="${value}">`);
const MARCH = { validFrom: "2026-03-01", validThrough: "2026-03-31" };
const struck = spec(49, { priceType: "https://schema.org/StrikethroughPrice" });

const SALES = {
  "a price beside the usual one": product(offer({ priceSpecification: [spec(39, MARCH), spec(49)] })),
  "a sale price under the offer's": product(
    offer({ price: 49, priceSpecification: spec(39, { ...MARCH, priceType: "SalePrice" }) }),
  ),
  "an offer with a struck price": product(offer({ price: 39, ...MARCH, priceSpecification: struck })),
  "an offer that repeats its dated price": product(offer({ price: 39, priceSpecification: [spec(39, MARCH), struck] })),
  "two offers": product([
    offer({ price: 39, validFrom: "2026-03-01T00:00:00+01:00", priceValidUntil: "2026-03-31" }),
    offer({ price: 49 }),
  ]),
  "meta tags": metas({
    "og:type": "product",
    "product:price:amount": "49.00",
    "product:sale_price:amount": "39.00",
    "product:sale_price_dates:start": "2026-03-01",
    "product:sale_price_dates:end": "2026-03-31T23:59",
  }).join(""),
};

const read = (head, day, box = "") =>
  extractPage({
    url: "https://shop.example/lamp",
    contentType: "text/html; charset=utf-8",
    body: Buffer.from(lampPage(box, { head })),
    fetchedAt: new Date(`${day}T12:00Z`),
  });

test.for(Object.keys(SALES))("a sale counts only within its dates: %s", (kind) => {
  const days = ["2026-02-27", "2026-03-31", "2026-04-02"].map((day) => read(SALES[kind], day));
  expect(days.map(({ product }) => product.price)).toEqual(["49.00", "39.00", "49.00"]);
  expect([days[0].product.regularPrice, days[2].product.regularPrice]).toEqual([null, null]);
  expect(days.map(({ isDated }) => isDated)).toEqual([true, true, true]);
});

test.for(Object.keys(SALES))("a page that still asks the sale price is believed over its dates: %s", (kind) => {
  for (const box of ['<p class="price">€39.00</p>', '<p class="price"><del>€49.00</del> €39.00</p>'])
    expect(read(SALES[kind], "2026-04-02", box).product.price).toBe("39.00");
});

test.for([
  ["a stale priceValidUntil", { price: 39, priceValidUntil: "2020-12-31", priceSpecification: struck }],
  ["dates on the only price", { price: 39, ...MARCH }],
  ["the same dates on all prices", { priceSpecification: [spec(39, MARCH), { ...struck, ...MARCH }] }],
  ["dates that cannot be read", { priceSpecification: [spec(39, { validThrough: "soon" }), struck] }],
])("%s changes nothing", ([, more]) => {
  expect(read(product(offer(more)), "2026-04-02")).toMatchObject({ product: { price: "39.00" }, isDated: false });
});
