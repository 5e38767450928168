import { describe, expect, test } from "vitest";
import { extractHtml, jsonLd } from "./test-page";

const NAME = "Halden desk lamp";
const H1 = `<h1>${NAME}</h1>`;
const MENU = `<ul>${"<li><a href='/c'>Lighting</a></li>".repeat(12)}</ul>`;
const HEADER = `<div id="top"><a href="/">Lumen</a><p>Free delivery from 49 €</p><a href="/cart">Cart <b>0,00 €</b></a>${MENU}</div>`;
const page = (body, head = "") =>
  `<html><head><title>${NAME} | Shop</title>${head}</head><body>${HEADER}<div>${body}</div><footer>${MENU}</footer></body></html>`;
const product = (body, url?) => extractHtml(page(body), url).product;
const offered = (offers, more = {}) => jsonLd({ "@type": "Product", name: NAME, offers, ...more });
const specifications = (count) => `<table>${"<tr><td>Colour</td><td>Black</td></tr>".repeat(count)}</table>`;

describe("platforms, as their themes draw a product with no markup", () => {
  test.each([
    [
      "Shopify, not on sale",
      `${H1}<div class="price"><div class="price__regular"><span class="visually-hidden">Regular price</span><span class="price-item price-item--regular">$90.00 USD</span></div><div class="price__sale"><span class="visually-hidden">Regular price</span><span><s class="price-item price-item--regular"></s></span><span class="visually-hidden">Sale price</span><span class="price-item price-item--sale">$90.00 USD</span></div><span class="badge price__badge-sale">Sale</span><span class="badge price__badge-sold-out">Sold out</span></div><button name="add" class="product-form__submit"><span>Add to cart</span></button>`,
      { price: "90.00", regularPrice: null, availability: "in_stock" },
    ],
    [
      "WooCommerce",
      `<div class="product type-product outofstock sale">${H1}<p class="price"><del><span class="woocommerce-Price-amount amount"><bdi>120,00&nbsp;<span>zł</span></bdi></span></del><span class="screen-reader-text">Pierwotna cena wynosiła: 120,00&nbsp;zł.</span><ins><span class="woocommerce-Price-amount amount"><bdi>90,00&nbsp;<span>zł</span></bdi></span></ins><span class="screen-reader-text">Aktualna cena wynosi: 90,00&nbsp;zł.</span></p><span class="sku_wrapper">SKU: <span class="sku">hl-black</span></span></div>`,
      { price: "90.00", regularPrice: "120.00", sku: "hl-black", availability: "out_of_stock" },
    ],
    [
      "Magento 1",
      `${H1}<p class="availability out-of-stock">Disponibilità: <span>Non disponibile</span></p><div class="price-box"><p class="old-price"><span class="price-label">Prezzo:</span><span class="price">120,00 €</span></p><p class="special-price"><span class="price-label">Offerta</span><span class="price-excluding-tax"><span class="label">IVA escl.:</span><span class="price">73,77 €</span></span><span class="price-including-tax"><span class="label">IVA incl.:</span><span class="price">90,00 €</span></span></p></div>`,
      { price: "90.00", availability: "out_of_stock" },
    ],
    [
      "Magento 2",
      `${H1}<div class="price-box price-final_price"><span class="price-container"><span data-price-type="finalPrice" class="price-wrapper price-including-tax" data-label="Incl. Tax"><span class="price">£90.00</span></span><span data-price-type="basePrice" class="price-wrapper price-excluding-tax" data-label="Excl. Tax"><span class="price">£75.00</span></span></span></div><div class="product attribute sku"><strong class="type">SKU</strong><div class="value">HL 100 BLK/M</div></div><button>Add to Cart</button>`,
      { price: "90.00", regularPrice: null, sku: "HL 100 BLK/M" },
    ],
    [
      "PrestaShop 1.6",
      `${H1}<p id="product_reference"><label>Référence : </label><span class="editable">demo_1</span></p><p id="availability_statut" style="display: none;"><span>Ce produit n'est plus en stock</span></p><div class="price"><p class="our_price_display"><span id="our_price_display">90,00 €</span> TTC</p><p id="reduction_amount"><span>-30,00 €</span></p><p id="old_price"><span>120,00 €</span> TTC</p></div><p class="price-ecotax">Dont 0,50 € d'éco-participation</p><button><span>Ajouter au panier</span></button>`,
      { price: "90.00", regularPrice: "120.00", sku: "demo_1", availability: "in_stock" },
    ],
    [
      "OpenCart",
      `${H1}<ul><li>Brand: <a href="/lumen">Lumen</a></li><li>Product Code: Lamp 16</li><li>Reward Points: 600</li><li>Availability: Out Of Stock</li></ul><ul><li><span style="text-decoration: line-through;">$120.00</span></li><li><h2>$90.00</h2></li><li>Ex Tax: $75.00</li><li>Price in reward points: 400</li><li>10 or more $80.00</li></ul><button id="button-cart">Add to Cart</button>`,
      { price: "90.00", sku: "Lamp 16", brand: "Lumen", availability: "out_of_stock" },
    ],
    [
      "Shopware",
      `${H1}<div class="product--price price--discount"><span class="price--content">90,00&nbsp;€ *</span><span class="price--line-through">120,00&nbsp;€ *</span></div><div class="product--price price--unit"><span>Inhalt:</span> 0.5 Liter (180,00&nbsp;€ * / 1 Liter)</div><p>inkl. MwSt. <a href="/versand">zzgl. Versandkosten</a></p><span class="delivery--text delivery--text-not-available">Dieser Artikel steht derzeit nicht zur Verfügung!</span><ul><li><strong>Artikel-Nr.:</strong><span>SW10123.1</span></li></ul>`,
      { price: "90.00", sku: "SW10123.1", availability: "out_of_stock" },
    ],
    [
      "BigCommerce",
      `${H1}<div class="productView-price"><div class="price-section rrp-price--withoutTax">MSRP: <span class="price price--rrp">$150.00</span></div><div class="price-section non-sale-price--withoutTax">Was: <span class="price price--non-sale">$120.00</span></div><div class="price-section"><span class="price-now-label">Now:</span><span class="price price--withoutTax">$90.00</span></div><div class="price-section price-section--saving">(You save <span class="price price--saving">$60.00</span>)</div></div><dl><dt>SKU:</dt><dd>HL1</dd></dl><input type="submit" value="Add to Cart">`,
      { price: "90.00", sku: "HL1" },
    ],
    [
      "Salesforce Commerce",
      `${H1}<div class="product-number">Item No. <span class="product-id">25517823M</span></div><div class="price"><del><span class="strike-through list"><span class="sr-only">Price reduced from</span>$120.00<span class="sr-only">to</span></span></del><span class="sales"><span class="value">$90.00</span></span></div><button class="add-to-cart" disabled>Select a size</button>`,
      { price: "90.00", sku: "25517823M", availability: null },
    ],
    [
      "VTEX",
      `${H1}<div class="productReference">884213</div><p class="descricao-preco"><em class="valor-de price-list-price">De: <strong class="skuListPrice">R$ 120,00</strong></em><em class="valor-por price-best-price">Por: <strong class="skuBestPrice">R$ 90,00</strong></em><em class="valor-dividido"><span>ou <label>3<span>x</span></label> de</span><strong><label>R$ 30,00</label></strong></em></p><a class="buy-button" href="/checkout/cart/add?sku=7">Comprar</a>`,
      { price: "90.00", regularPrice: "120.00", sku: "884213" },
    ],
    [
      "Bitrix",
      `${H1}<div class="article"><span>Артикул:</span><span>ЛН-00412</span></div><div class="prices_block"><div class="price"><span class="price_value">9 000</span><span class="price_currency"> руб.</span><span class="price_measure">/шт</span></div><div class="price discount"><span class="price_value">12 000</span><span> руб.</span></div><div class="sale_block">Экономия <span>3 000 руб.</span></div></div><div class="item-stock"><span>Ожидается поступление</span></div>`,
      { price: "9000.00", sku: "ЛН-00412", availability: "out_of_stock" },
    ],
    [
      "Cafe24",
      `<h2>${NAME}</h2><table><tr><th>소비자가</th><td><span>120,000원</span></td></tr><tr><th>판매가</th><td><strong>90,000원</strong></td></tr><tr><th>적립금</th><td>900원</td></tr><tr><th>배송비</th><td>2,500원</td></tr><tr><th>상품코드</th><td>P0000BKA</td></tr></table><a href="#none">바로구매</a>`,
      { price: "90000.00", sku: "P0000BKA" },
    ],
    [
      "Shoptet",
      `${H1}<span class="p-code"><span>Kód:</span><span>412/CER</span></span><table><tr><th>Dostupnost</th><td>Momentálně nedostupné</td></tr></table><div class="p-final-price-wrapper"><span class="price-standard"><span>1 200 Kč</span></span><span class="price-save">–25 %</span><strong class="price-final">900 Kč</strong><span class="price-additional">743,80 Kč bez DPH</span></div>`,
      { price: "900.00", sku: "412/CER", availability: "out_of_stock" },
    ],
    [
      "osCommerce",
      `<table><tr><td class="pageHeading">${NAME}<br><span class="smallText">[HL-100]</span></td><td class="pageHeading"><s>$120.00</s> <span class="productSpecialPrice">$90.00</span></td></tr></table><p>A lamp.</p><input type="image" alt="Add to Cart">`,
      { price: "90.00" },
    ],
  ])("%s", (_, body, expected) => {
    expect(product(body)).toMatchObject(expected);
  });
});

describe("prices in shops of their own making", () => {
  test.each([
    "<p>Prezzo di listino 120,00 €</p><p>Sconto 25%</p><p>Prezzo 90,00 €</p>",
    "<p>Normalpris 120,00 kr</p><p>Du sparer 30,00 kr</p><p>Din pris 90,00 kr</p>",
    "<table><tr><td>Piyasa Fiyatı</td><td>:</td><td>120,00 TL</td></tr><tr><td>İndirimli Fiyat</td><td>:</td><td>90,00 TL</td></tr><tr><td>Havale</td><td>:</td><td>87,30 TL</td></tr></table>",
    "<p>Fiyat: 75,00 TL + KDV</p><p>KDV Dahil: 90,00 TL</p>",
    "<p>Listaár: 120 Ft</p><p>Megtakarítás: 30 Ft</p><p>Akciós ár: 90 Ft</p>",
    "<p>PRP: 120,00 Lei</p><p>Economisesti: 30,00 Lei</p><p>90<sup>00</sup> Lei</p>",
    "<p>Redna cena: 120,00 €</p><p>Prihranek: 30,00 €</p><p>Spletna cena: 90,00 €</p>",
    "<p>Giá thị trường: 120 đ</p><p>Tiết kiệm: 30 đ</p><p>Giá bán: 90 đ</p>",
    "<p>M.R.P.: ₹ 120.00</p><p>Inclusive of all taxes</p><p>Deal: ₹ 90.00</p><p>EMI starts at ₹ 5</p>",
    "<p>メーカー希望小売価格 120円</p><p>ポイント 9円相当</p><p>販売価格 90円(税込)</p>",
    "<p>Cena netto: 73,17 zł</p><p>Cena brutto: 90,00 zł</p>",
    "<p><span>Cena bez DPH</span> <b>75,00 €</b></p><p><span>Cena s DPH</span> <b>90,00 €</b></p>",
    "<p>120 ₾</p><p>დაზოგე 30 ₾</p><p>ფასი 90 ₾</p>",
    "<p>120 ₾</p><p>ფასი</p><p>90 ₾</p><p>-25%</p>",
    "<p>Van € 120,- voor € 90,-</p>",
    "<p>De R$ 120,00 por R$ 90,00</p>",
    "<div><div>90</div><div>00</div><div>€</div></div>",
    "<p>90,00 € <span>Livraison gratuite</span></p>",
    "<p><span>$90.00</span> <span>Shipping calculated at checkout</span></p>",
    "<p><span>$90.00</span> <span>Save 25%</span></p>",
    "<p><span>Free delivery</span> <span>£90.00</span></p>",
    "<p><span>Envío gratis</span> <span>90,00 €</span></p>",
    "<p>90,00 € / m²</p>",
    "<p>90 ₽/кг</p>",
    '<span class="price-old-new"><b>€90.00</b></span>',
    '<p>Price: <font color="red"><b>US$ 90.00</b></font> (approx. 82,00 €)</p>',
    `${specifications(40)}<div><b>90,00 €</b></div>`,
  ])("reads 90 from %s", (html) => {
    expect(product(`${H1}${html}<p>SKU: HL-1</p><button>Add to cart</button>`)?.price).toBe("90.00");
  });

  test("a name with a dash in it outranks a related product that is named as its first half", () => {
    const related = `<div><p class="product-name">${NAME}</p><p class="price">€15.00</p></div>`;
    const body = `<h2 class="product-name">${NAME} - Brass</h2><p class="price">€90.00</p>${specifications(30)}${related}`;
    expect(extractHtml(`<title>${NAME} - Brass</title>${body}`).product?.price).toBe("90.00");
  });

  test("a title that is no heading outranks a related product's", () => {
    const related = '<div><h4>Halden desk lamp XL</h4><p class="price">€150.00</p></div>';
    const body = `<div>${NAME}</div><p class="price">€90.00</p><button>Add to cart</button>${specifications(30)}${related}`;
    expect(product(body)).toMatchObject({ name: NAME, price: "90.00" });
  });

  test.each([
    ["a classified advertisement", `${H1}<p>Posted on 3 May</p><p><b>90 €</b></p><a href="#c">Contact the seller</a>`],
    ["an auction", `${H1}<p>Estimate: $200 - $300</p><p>Starting bid</p><p>$90</p><button>Bid now</button>`],
    ["a price above the heading", `<div><div class="price">90 €</div>${H1}<p>A lamp.</p></div>`],
    ["a buy button in unknown words", `${H1}<p>90 ₾</p><form action="/cart/add"><button>ყიდვა</button></form>`],
  ])("reads %s", (_, body) => {
    expect(product(body)?.price).toBe("90.00");
  });
});

describe("markup that is wrong", () => {
  const shown = `${H1}<p class="price">90,00 €</p><button>Add to cart</button>`;
  test.each([
    ["before tax", offered({ price: "75.00", priceCurrency: "EUR" }) + shown, "90.00"],
    ["as a placeholder", offered({ price: "1.00", priceCurrency: "EUR" }) + shown, "90.00"],
    ["unrounded", offered({ price: "89.9957", priceCurrency: "EUR" }) + shown, "90.00"],
    ["unrounded, with no price shown", `${offered({ price: "89.9957", priceCurrency: "EUR" })}${H1}`, "90.00"],
    ["in another currency", offered({ price: "104.00", priceCurrency: "USD" }) + shown, "90.00"],
    ["with a point for thousands", `${offered({ price: "24.990", priceCurrency: "CLP" })}${H1}`, "24990.00"],
    ["with a point for thousands, in euros", `${offered({ price: "1.299,00", priceCurrency: "EUR" })}${H1}`, "1299.00"],
    [
      "with the offer outside the product",
      `${jsonLd([
        { "@type": "Product", name: NAME },
        { "@type": "Offer", price: 90 },
      ])}${H1}`,
      "90.00",
    ],
    ["with only an offer", `${H1}${jsonLd({ "@type": "Offer", name: NAME, price: 90 })}`, "90.00"],
    ["with offers by number", `${offered({ 0: { "@type": "Offer", price: 90 } })}${H1}`, "90.00"],
    [
      "in the old vocabulary",
      `<div itemscope itemtype="http://data-vocabulary.org/Product">${H1}<span itemprop="offerDetails" itemscope itemtype="http://data-vocabulary.org/Offer"><meta itemprop="price" content="90"></span></div>`,
      "90.00",
    ],
  ])("%s", (_, body, price) => {
    expect(product(body)?.price).toBe(price);
  });

  test("a sold-out button outweighs markup that always says in stock", () => {
    const body = `${offered({ price: 90, availability: "InStock" })}${H1}<p>€90.00</p><button class="add-to-cart" disabled>Sold out</button>`;
    expect(product(body)?.availability).toBe("out_of_stock");
  });
});

describe("a price that a script draws", () => {
  const BUY = "<button>Add to cart</button>";
  test.each([
    '<p>Back on your card</p><p class="price">1,80 €</p>',
    '<p>Gift edition</p><p class="price">190,00 €</p>',
    '<p class="price"><b>25</b><b>%</b></p>',
  ])("is taken from the markup, not from %s", (stray) => {
    expect(product(offered({ price: 90, priceCurrency: "EUR" }) + H1 + specifications(7) + stray + BUY)?.price).toBe(
      "90.00",
    );
  });

  test.each([
    '<div><h2>You might also need</h2><div><p>Bulb</p><p class="price">€6.00</p></div></div>',
    `${specifications(15)}<p>Bulb</p><p class="price">€6.00</p>`,
  ])("is missing where nothing states it, whatever follows the button", (stray) => {
    expect(product(`${H1}<p>SKU: HL-1</p>${BUY}${stray}`)).toMatchObject({ sku: "HL-1", price: null });
  });
});

describe("codes", () => {
  test.each([
    ["<p>Product #: 55120</p>", "55120"],
    ["<p>Style: CW2288-111</p>", "CW2288-111"],
    ["<p>Varenr. 55120</p>", "55120"],
    ["<p>Art.nr: 55-120</p>", "55-120"],
    ["<p>Cod. art. 55120</p>", "55120"],
    ["<p>(Cód. 55120)</p>", "55120"],
    ["<p>Nº de artículo: 55120</p>", "55120"],
    ["<p>Kat. br.: 55120</p>", "55120"],
    ["<p>Kat. číslo: 55120</p>", "55120"],
    ["<p>Obj. č.: 55120</p>", "55120"],
    ["<p>Číslo produktu: 55120</p>", "55120"],
    ["<p>Best.-Nr. 55120</p>", "55120"],
    ["<p>Produkt-ID: 55120</p>", "55120"],
    ["<p>Ürün No: 55120</p>", "55120"],
    ["<p>Κωδ. προϊόντος: 55120</p>", "55120"],
    ["<p>Cod produs: HL1</p>", "HL1"],
    ["<p>Ad ID: 55120</p>", "55120"],
    ["<p>Номер объявления: 55120</p>", "55120"],
    ["<p>Артикул - 55120</p>", "55120"],
    ["<p>SKU: 7</p>", "7"],
    ["<p>Part Number: HL-1</p>", "HL-1"],
    ["<p>Lumen - Ref. 55120</p>", "55120"],
    [
      "<p>A sturdy lamp of spun steel, with a weighted base and a cloth cable that is two metres long. Bulb not included. Product code: 55120</p>",
      "55120",
    ],
    ['<div data-product-sku="HL-1"></div>', "HL-1"],
    ['<meta itemprop="productID" content="sku:HL-1">', "HL-1"],
    ["<p>Order number: call 0800 123</p><p>Postal code: 55120</p>", null],
  ])("reads %s", (html, sku) => {
    expect(product(`${H1}<p class="price">€90.00</p>${html}<button>Add to cart</button>`)?.sku).toBe(sku);
  });

  test.each([
    ["/halden-lamp-p-55120.html", "55120"],
    ["/halden-lamp/p/HL55120", "HL55120"],
    ["/halden-lamp/55120/", "55120"],
    ["/halden-lamp/p55120/", "55120"],
    ["/product.php?id=55120", "55120"],
    ["/halden-lamp/HL55120.html", "HL55120"],
    ["/lamps/55120-halden-lamp.html", "55120"],
    ["/halden-lamp-2021", null],
  ])("takes from the address %s", (path, sku) => {
    expect(product(`${H1}<p class="price">€90.00</p>`, `https://shop.example${path}`)?.sku).toBe(sku);
  });
});

test.each([
  "This product is no longer in stock",
  "This item is currently out of stock and cannot be purchased at the moment. Please check back later.",
  "Sorry, this product is not available for purchase",
  "Availability: No",
  "0 in stock",
  "<b>In stock:</b> No",
  "В наличии: 0 шт.",
  "Наличие: нет",
  "Ce produit n'est pas disponible",
  "Derzeit nicht am Lager",
  "Prodotto terminato",
  "Chwilowy brak",
  "Stokta bulunmamaktadır",
  "Nu este in stoc",
  "Není na skladě",
  "Nije dostupno",
  "Inte i lager",
  "Niet meer op voorraad",
  "Tuote on loppu",
  "Няма наличност",
  "غير متاح",
  "没有货",
])("%s means out of stock", (phrase) => {
  expect(product(`${H1}<p class="price">€90.00</p><p>${phrase}</p>`)?.availability).toBe("out_of_stock");
});

test.each(["Nu op voorraad", "В наличии не менее 10 шт.", "Do not wait, 10 in stock", "In stock (10)"])(
  "%s means in stock",
  (phrase) => {
    expect(product(`${H1}<p class="price">€90.00</p><p>${phrase}</p>`)?.availability).toBe("in_stock");
  },
);
