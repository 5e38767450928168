import { describe, expect, test } from "vitest";
import { extractHtml } from "../../test-page";

const BUY = "<button>Add to cart</button>";
const page = (inner, before = "", after = "") =>
  `<title>Halden desk lamp | Shop</title>${before}<main><div><h1>Halden desk lamp</h1>${inner}</div>${after}</main>`;
const product = (inner, before?, after?) => extractHtml(page(inner + BUY, before, after)).product;
const tiles = (count) =>
  `<div>${Array.from({ length: count }, (_, at) => `<div class="x1"><a href="/other-${at}"><img src="/${at}.jpg">Other thing ${at}</a><span class="price">€${at + 5}.00</span>${BUY}</div>`).join("")}</div>`;

describe("the visible price", () => {
  test.each([
    ["<p>1 234,56&nbsp;₽</p>", "1234.56", "RUB"],
    ["<p>1.234,56 €</p>", "1234.56", "EUR"],
    ["<p>CHF 1'299.–</p>", "1299.00", "CHF"],
    ["<p>₹1,23,456</p>", "123456.00", "INR"],
    ["<p>$16.00 CAD</p>", "16.00", "CAD"],
    ["<p>12.500 KWD</p>", "12.50", "KWD"],
    ["<p>٩٩ ر.س</p>", "99.00", "SAR"],
    ["<p>3,500円（税込）</p>", "3500.00", "JPY"],
    ["<p>Rp 31.500</p>", "31500.00", "IDR"],
    ["<p>1.299,-</p>", "1299.00", null],
    ["<p>35€99</p>", "35.99", "EUR"],
    ["<p>€19<sup>99</sup></p>", "19.99", "EUR"],
    ["<p>19<sup>€99</sup></p>", "19.99", "EUR"],
    ["<p><span>1 299</span><span>,</span><span>90</span> <span>zł</span></p>", "1299.90", "PLN"],
    ["<div><div>£</div><div>24</div><div>.50</div></div>", "24.50", "GBP"],
    ["<div><div>4 990</div><div>руб.</div></div>", "4990.00", "RUB"],
    ['<p><span class="price">£50</span><span>(60)</span></p>', "50.00", "GBP"],
    ["<p><b>€90</b><i>12 left</i></p>", "90.00", "EUR"],
    ["<p><b>£80</b><small>£90</small></p>", "80.00", "GBP"],
    ["<div><p>899 ₽</p><p>41</p></div>", "899.00", "RUB"],
    ["<table><tr><td>Price:</td><td>249.00</td></tr></table>", "249.00", null],
    ['<p class="price">45 000 Ar</p>', "45000.00", null],
  ])("reads %s", (html, price, currency) => {
    expect(product(html)).toMatchObject({ price, currency });
  });

  test.each([
    "<del>€120.00</del> <ins>€90.00</ins>",
    '<span style="text-decoration: line-through">€120.00</span><span>€90.00</span>',
    '<span class="oldPrice">€120.00</span><span class="price">€90.00</span>',
    "<p>Was: €120.00</p><p>Now: €90.00</p><p>You save: €30.00 (25%)</p>",
    "<p>Was €120.00 Now €90.00</p>",
    "<p><del>€120.00</del><span>Alkuperäinen: €120.00</span><ins>€90.00</ins></p>",
    '<p><span class="a1">€120.00</span><span class="b2">€90.00</span></p>',
    '<p><span class="a1">€90.00</span><span class="b2">€120.00</span></p>',
    '<div><span class="price-regular">€120.00</span><i>Today</i><span class="price-sale">€90.00</span></div>',
    "<table><tr><td>List Price:</td><td>€120.00</td></tr><tr><td>Our Price:</td><td>€90.00</td></tr></table>",
    "<p>UVP 120,00 €</p><p>90,00 € inkl. MwSt. zzgl. 4,95 € Versand</p>",
  ])("tells a sale price from the one it replaces: %s", (html) => {
    expect(product(html)).toMatchObject({ price: "90.00", regularPrice: "120.00" });
  });

  test.each([
    "<p>Free shipping over €50</p>",
    "<p>Delivery: €4.95</p>",
    "<p>Save €10</p>",
    "<p>€10 off your first order</p>",
    "<p>4 payments of €22.50</p>",
    "<p>10x de €9,00 sem juros</p>",
    "<p>from <b>€7.50</b>/month</p>",
    "<p>(€45.00 / kg)</p>",
    "<p>Members: €81.00</p>",
    '<p class="member-price">€81.00</p>',
    "<p>€75.00 excl. VAT</p>",
    "<p>Bez DPH: <b>€75.00</b></p>",
    '<p class="price" style="display:none">€75.00</p>',
    "<select><option>Warranty +€12.00</option></select>",
  ])("passes over %s on either side of the price", (other) => {
    const price = "<p>€90.00</p>";
    expect(product(other + price)).toMatchObject({ price: "90.00", regularPrice: null });
    expect(product(price + other)).toMatchObject({ price: "90.00", regularPrice: null });
  });

  test("takes the low end of a range, and calls nothing regular", () => {
    expect(product('<p class="price"><span>€10.00</span> – <span>€20.00</span></p>')).toMatchObject({
      price: "10.00",
      regularPrice: null,
    });
  });

  test("takes the one-time price inside a subscription widget", () => {
    const label = (name, price) =>
      `<label class="subscription-price"><b>${name}</b><span class="price">${price}</span></label>`;
    expect(product(label("Subscribe", "€81.00") + label("One-time purchase", "€90.00"))?.price).toBe("90.00");
  });

  test("ignores the basket and other products' tiles, whatever they are called", () => {
    const basket = '<header><a href="/cart" class="mini-cart"><span class="price">€12.00</span></a></header>';
    expect(product(`${tiles(4)}<p>€90.00</p>`, basket, tiles(3))?.price).toBe("90.00");
  });

  test("gives no price rather than a neighbour's", () => {
    expect(product("<p>SKU: HL-1</p>", "", tiles(4))).toMatchObject({ sku: "HL-1", price: null });
  });

  test("gives no price from the alternatives below a sold-out notice", () => {
    const alternative = `${"<p>Words</p>".repeat(30)}<p class="price">€35.00</p>`;
    const html = page(`<p class="size-medium availability">Currently unavailable.</p><p>SKU: HL-1</p>${alternative}`);
    expect(extractHtml(html).product).toMatchObject({ availability: "out_of_stock", price: null });
  });

  test("does not take a price with tax for a former one", () => {
    expect(product("<p><b>€75.00</b> <b>€90.00</b> incl. VAT</p>")).toMatchObject({ regularPrice: null });
  });

  test("finds the product's heading when every tile has an h1", () => {
    const tile = '<li><a href="/other"><h1>Halden desk lamp shade</h1><p class="price">€5.00</p></a></li>';
    const html = `<title>Halden desk lamp</title><h2>Halden desk lamp</h2><p class="price">€90.00</p><ul>${tile.repeat(10)}</ul>`;
    expect(extractHtml(html).product?.price).toBe("90.00");
  });

  test("finds the product's heading when the logo is the h1", () => {
    const html = `<title>Halden desk lamp - Lamps - Shop</title><h1>Shop</h1><p>€0.00</p><h2>Halden desk lamp</h2><p>€90.00</p>${BUY}`;
    expect(extractHtml(html).product).toMatchObject({ name: "Halden desk lamp", price: "90.00" });
  });

  test.each([
    ["https://shop.ca/lamp", "", "$90", "CAD"],
    ["https://shop.example/en-au/lamp", "", "$90", "AUD"],
    ["https://shop.example/lamp", '<html lang="en-US">', "$90", "USD"],
    ["https://shop.example/lamp", '<html lang="sv">', "90 kr", "SEK"],
    ["https://shop.example/lamp", '<script>Shopify.currency = {"active":"NZD"}</script>', "$90", "NZD"],
    ["https://shop.example/lamp", '<html lang="en">', "$90", null],
    ["https://shop.example/lamp", "", "90 kr", null],
  ])("resolves a shared sign at %s %s", (url, head, price, currency) => {
    expect(extractHtml(head + page(`<p>${price}</p>${BUY}`), url).product).toMatchObject({ price: "90.00", currency });
  });
});

describe("labelled values", () => {
  test.each([
    ["<p>SKU: HL-1</p>", { sku: "HL-1" }],
    ["<p><b>Art.-Nr.:</b> 00471</p>", { sku: "00471" }],
    ["<p>Артикул 12-345</p>", { sku: "12-345" }],
    ["<p>Item #A100 | Model #X-9</p>", { sku: "A100", mpn: "X-9" }],
    ["<p>Lumen item number: 5512</p>", { sku: "5512" }],
    ["<dl><dt>Référence</dt><dd>AB 1234</dd><dt>Marque</dt><dd>Lumen</dd></dl>", { sku: "AB 1234", brand: "Lumen" }],
    ["<table><tr><th>EAN</th><td>4006381333931</td></tr></table>", { gtin: "4006381333931", sku: null }],
    ['<span class="product-code">77/120</span>', { sku: "77/120" }],
    ["<p>SKU: N/A</p><p>Use code SAVE10 today</p><p>Code: SAVE10 for 10% off</p>", { sku: null }],
  ])("reads %s", (html, expected) => {
    expect(product(`<p>€90.00</p>${html}`)).toMatchObject(expected);
  });
});

describe("stock", () => {
  const stock = (html) => extractHtml(page(`<p class="price">€90.00</p>${html}`)).product?.availability;
  test.each([
    ["<p>Нет в наличии</p>", "out_of_stock"],
    ["<p>В наличии</p>", "in_stock"],
    ["<p>Nicht auf Lager</p>", "out_of_stock"],
    ["<p>Rupture de stock</p>", "out_of_stock"],
    ["<p>Под заказ</p>", "backorder"],
    ["<p>Снят с производства</p>", "discontinued"],
    ["<button>Pre-order</button>", "preorder"],
    ['<button class="add-to-cart" disabled>Sold out</button>', "out_of_stock"],
    [`<span class="badge badge--sold-out">Sold out</span>${BUY}`, "in_stock"],
    [`<select><option>S - sold out</option><option>M</option></select>${BUY}`, "in_stock"],
    [`<p hidden>Out of stock</p>${BUY}`, "in_stock"],
    ["<p>Available in three colours</p>", null],
    ["", null],
  ])("reads %s", (html, expected) => {
    expect(stock(html)).toBe(expected);
  });
});

describe("pages that are not products", () => {
  test.each([
    ["a listing", `<h1>Lamps</h1><p>Price: €5 – €20</p>${tiles(8)}`],
    ["a listing of two", `<h1>Lamps</h1>${tiles(2)}`],
    [
      "a listing of one",
      `<h1>Lamps</h1><ul><li><a href="/a">Halden lamp</a><span class="price">€9.00</span>${BUY}</li></ul>`,
    ],
    [
      "a table of products",
      `<h1>Lamps</h1><table>${'<tr><td><a href="/a">A lamp</a></td><td class="price">€9.00</td></tr>'.repeat(5)}</table>`,
    ],
    [
      "a listing with a price filter",
      `<h1>Lamps</h1><div class="filter-options"><p class="price">€5.00</p></div>${tiles(5)}`,
    ],
    [
      "a sorted listing whose tiles have no links",
      `<h1>Lamps</h1><select name="sort"></select>${`<div>A lamp<p class="price">€9.00</p>${BUY}</div>`.repeat(5)}`,
    ],
    ["search results", `<h1>Search results for lamp</h1><p class="price">€9.00</p>${BUY}`],
    ["an error", `<h1>404 - Page not found</h1>${tiles(4)}`],
    [
      "an article",
      "<h1>How to light a desk</h1><p>A good lamp costs about €90.00 these days, and it lasts for twenty years or more.</p>",
    ],
    [
      "delivery terms",
      "<h1>Delivery</h1><table><tr><td>Standard</td><td>€4.95</td></tr><tr><td>Express</td><td>€9.95</td></tr></table>",
    ],
    ["a basket", '<h1>Your basket</h1><p>SKU: HL-1</p><p class="price">€90.00</p>'],
    ["an empty page", ""],
  ])("%s", (_, html) => {
    expect(extractHtml(html)).toMatchObject({ product: null, sources: {} });
  });
});
