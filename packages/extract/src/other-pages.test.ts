import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "./test-page";

const NAMES = [
  "Halden desk lamp",
  "Orsa floor lamp",
  "Visby wall light",
  "Kalmar pendant",
  "Lund spot",
  "Mora lantern",
];
const each = (draw, count = 6) => NAMES.slice(0, count).map(draw).join("");
const thing = (name, at) => ({ "@type": "Product", name, url: `/p/${at}`, sku: `S${at}`, offers: { price: 10 + at } });
const tile = (name, at) =>
  `<div class="c"><a href="/p/${at}"><img src="/${at}.jpg"><h3>${name}</h3></a><p>SKU: S${at}00</p><p class="price">€${10 + at}.00</p><p>In stock</p><button>Add to cart</button></div>`;
const markedTile = (name, at) =>
  `<div itemscope itemtype="https://schema.org/Product"><a itemprop="url" href="/p/${at}"><b itemprop="name">${name}</b></a><p itemprop="offers" itemscope itemtype="https://schema.org/Offer">€<span itemprop="price">${10 + at}.00</span></p><button>Add to cart</button></div>`;
const titled = (title, body) => `<title>${title} | Lumen</title><main><h1>${title}</h1>${body}</main>`;
const GRID = `<div>${each(tile)}</div>`;
const PROSE = `<p>${"Light matters more than most people think. ".repeat(8)}</p>`.repeat(4);

test.each([
  [
    "a listing with an ItemList",
    "/lamps",
    titled("Lamps", GRID + jsonLd({ "@type": "ItemList", itemListElement: NAMES.map(thing) })),
  ],
  [
    "a listing with a block for each product",
    "/lamps",
    titled("Desk lamp", GRID + each((name, at) => jsonLd(thing(name, at)))),
  ],
  [
    "a listing of two with a block for each",
    "/lamps",
    titled("Desk lamp", each(tile, 2) + each((name, at) => jsonLd(thing(name, at)), 2)),
  ],
  ["a listing in microdata", "/lamps", titled("Lamps", each(markedTile))],
  ["a listing of two in microdata", "/halden", titled("Halden", each(markedTile, 2))],
  [
    "a listing that poses as a product for its stars",
    "/lamps",
    titled("Lamps", GRID + jsonLd({ "@type": "Product", name: "Lamps", aggregateRating: { ratingValue: 5 } })),
  ],
  [
    "a listing that poses as a product with a range",
    "/lamps",
    titled(
      "Lamps",
      GRID +
        jsonLd({
          "@type": "Product",
          name: "Lamps",
          offers: { "@type": "AggregateOffer", lowPrice: 10, highPrice: 15 },
        }),
    ),
  ],
  [
    "a listing that poses as a product with a lowest price",
    "/lamps",
    titled(
      "Lamps",
      GRID +
        jsonLd({
          "@type": "Product",
          name: "Lamps",
          offers: { "@type": "AggregateOffer", lowPrice: 10, offerCount: 6 },
        }),
    ),
  ],
  [
    "a listing under /products/",
    "/products/lamps",
    `<meta property="og:type" content="product">${titled("Lamps", GRID)}`,
  ],
  [
    "a listing with a price slider",
    "/lamps-10234",
    titled("Lamps", `<div><p>Price</p><span>€10</span><span>€200</span><label>In stock</label></div>${GRID}`),
  ],
  ["a listing with a lowest price", "/lamps", titled("Lamps", `<p>Prices from <b>€10.00</b></p>${GRID}`)],
  [
    "a listing with a data layer",
    "/lamps",
    titled(
      "Lamps",
      `${GRID}<script>dataLayer.push({event:"view_item_list",ecommerce:{items:[{item_name:"Halden desk lamp",item_id:"S0",price:10}]}})</script>`,
    ),
  ],
  ["a search with one result", "/search?q=halden+desk+lamp", titled("Halden desk lamp", each(markedTile, 1))],
  [
    "a search in Polish",
    "/szukaj?text=halden",
    titled("Wyniki wyszukiwania: Halden desk lamp", each(tile, 1) + jsonLd(thing(NAMES[0], 0))),
  ],
  ["a home page", "/", titled("Light for every room", `<p>Lamps from €10</p><a href="/sale">Buy now</a>${GRID}`)],
  [
    "a home page with a featured product",
    "/",
    `<title>Lumen</title><h1>Lumen</h1>${PROSE}<section><h2>Halden desk lamp</h2><p class="price">€10.00</p><button>Add to cart</button>${jsonLd(thing(NAMES[0], 0))}</section>${GRID}`,
  ],
  [
    "a shop that rates itself as a product",
    "/about",
    titled("About us", PROSE + jsonLd({ "@type": "Product", name: "Lumen", aggregateRating: { ratingValue: 5 } })),
  ],
  [
    "an article with a product in it",
    "/blog/desk-light",
    titled("How to light a desk", PROSE + each(tile, 1) + jsonLd([{ "@type": "BlogPosting" }, thing(NAMES[0], 0)])),
  ],
  [
    "a review",
    "/reviews/halden",
    titled("Halden desk lamp review", PROSE + jsonLd({ "@type": "Review", itemReviewed: thing(NAMES[0], 0) })),
  ],
  ["delivery terms with one price", "/delivery", titled("Delivery", `<p>Standard</p><p><b>€4.95</b></p>${PROSE}`)],
  ["a missing product", "/products/halden-55120", titled("Oops! We can't find that page", GRID)],
  [
    "a missing product in Dutch",
    "/products/halden-55120",
    `<meta property="og:type" content="product">${titled("Pagina niet gevonden", "<p>Sorry.</p>")}`,
  ],
  [
    "a basket in German",
    "/warenkorb",
    titled("Warenkorb", '<p>Art.-Nr.: 55120</p><p class="price">90,00 €</p><input name="qty">'),
  ],
])("%s is not a product", (_, path, html) => {
  expect(extractHtml(html, `https://shop.example${path}`).product).toBeNull();
});

test.each([
  ["among other products' tiles", `<p>SKU: HL-1</p><button>Add to cart</button>${PROSE}${GRID}`],
  ["with no button", `<p>SKU: HL-1</p><p>In stock</p>${PROSE}${GRID}`],
  ["with markup", `${jsonLd({ "@type": "Product", name: "Tuna reading lamp", sku: "HL-1" })}${GRID}`],
])("a product whose price has vanished stays a product, %s", (_, body) => {
  expect(extractHtml(titled("Tuna reading lamp", body)).product).toMatchObject({
    name: "Tuna reading lamp",
    sku: "HL-1",
    price: null,
  });
});
