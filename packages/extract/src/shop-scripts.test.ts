import { expect, test } from "vitest";
import { extractHtml, jsonLd } from "./test-page";

const NAME = "Halden desk lamp";
const product = (body, path = "/halden-lamp") =>
  extractHtml(
    `<title>${NAME} | Shop</title><h1>${NAME}</h1>${body}<button>Add to cart</button>`,
    `https://shop.example${path}`,
  ).product;
const script = (source) => `<script>${source}</script>`;
const offered = (offers) => jsonLd({ "@type": "Product", name: NAME, offers });

test.each([
  [
    "Tealium",
    script(
      `var utag_data = {page_type:"product",product_name:["${NAME}"],product_sku:["HL-1"],product_price:["90.00"]};`,
    ),
  ],
  [
    "Google Analytics",
    script(`ga('ec:addProduct', {'id':'HL-1','name':'${NAME}','price':'90.00'}); ga('ec:setAction','detail');`),
  ],
  [
    "gtag",
    script(
      `gtag('event','view_item',{currency:'EUR',value:90,items:[{item_id:'HL-1',item_name:'${NAME}',price:90}]});`,
    ),
  ],
  [
    "remarketing",
    script("var google_tag_params = {ecomm_prodid:'HL-1',ecomm_pagetype:'product',ecomm_totalvalue:90.00};"),
  ],
  [
    "a pixel",
    script(
      `fbq('track','ViewContent',{content_name:'${NAME}',content_ids:['HL-1'],content_type:'product',value:90.00,currency:'EUR'});`,
    ),
  ],
  ["Klaviyo", script(`var item = {Name:"${NAME}",ProductID:7,Price:"$90.00",CompareAtPrice:"$0.00"};`)],
  [
    "Hybris",
    script(
      `window.__STATE__ = {product:{code:"HL-1",name:"${NAME}",price:{currencyIso:"EUR",value:90,formattedValue:"90,00 €"}}}`,
    ),
  ],
  [
    "Salesforce Commerce",
    script(`window.pdp = {product:{productName:"${NAME}",price:{sales:{value:90,currency:"EUR"},list:{value:120}}}}`),
  ],
  [
    "Nosto",
    `<div class="nosto_product" style="display:none"><span class="name">${NAME}</span><span class="price">90.00</span><span class="list_price">120.00</span></div>`,
  ],
  ["a meta tag by name", '<meta name="price" content="90.00">'],
  ["a meta tag with itemprop", '<meta itemprop="price" content="90.00">'],
  ["a sale in a second offer", `${offered([{ price: 120 }, { price: 90 }])}<p><s>€120.00</s> €90.00</p>`],
  ["a price with a sign", offered({ price: "€ 90,00" })],
  ["a price in an object", offered({ price: { "@type": "MonetaryAmount", value: 90 } })],
  ["a zero price beside a lowest one", offered({ price: 0, lowPrice: 90 })],
  ["an empty price beside a specification", offered({ price: "0.00", priceSpecification: { price: 90 } })],
  [
    "a product page's main entity",
    jsonLd({ "@type": "ItemPage", mainEntity: { "@type": "Product", name: NAME, offers: { price: 90 } } }),
  ],
  ["an offer of a product", jsonLd({ "@type": "Offer", price: 90, itemOffered: { "@type": "Product", name: NAME } })],
  [
    "a book with editions",
    jsonLd({ "@type": "Book", name: NAME, workExample: [{ "@type": "Book", name: NAME, offers: { price: 90 } }] }),
  ],
  [
    "an offer that is a scope apart",
    `<div itemscope itemtype="http://schema.org/Offer"><meta itemprop="price" content="90"></div>`,
  ],
  ["a product with no type's capital", jsonLd({ "@type": "product", Name: NAME, Offers: { Price: "90" } })],
])("a price that only %s states is found", (_, body) => {
  expect(product(`<p>SKU: HL-1</p>${body}`)?.price).toBe("90.00");
});

test.each([
  [
    "with the sign drawn by a style sheet",
    '<div class="product-price"><span class="int">90</span><span class="dec">00</span></div>',
  ],
  ["with the sign in a picture", '<div class="price">90<svg></svg></div>'],
  ["with React's comments", "<p>$<!-- -->90<!-- -->.<!-- -->00</p>"],
  ["with a raised dash", "<p><b>90</b><sup>,-</sup> <span>Kč</span></p>"],
  [
    "once for readers and once in parts",
    '<span class="a-price"><span class="a-offscreen">$90.00</span><span aria-hidden="true"><span>$</span><span>90<span>.</span></span><span>00</span></span></span>',
  ],
  ["beside a second currency", "<p>90,00 € <small>(678,11 kn)</small></p>"],
  ["after a second currency in brackets", '<p class="price">90,00 € / 176,02 лв.</p>'],
  [
    "above quantity breaks",
    "<p>€90.00</p><table><tr><td>5+</td><td>€85.00</td></tr><tr><td>10+</td><td>€80.00</td></tr></table>",
  ],
  ["beside instalments", "<div><p>$ 90</p><p>en 3 cuotas de $ 30</p></div>"],
  ["beside instalments that follow the amount", "<div><span>R$ 90,00</span> <span>ou 2x R$ 45,00</span></div>"],
  ["beside a monthly price in unknown words", "<div><b>90 €</b> <span>7,50 €/kk</span></div>"],
  ["beside its net price", "<div><span>90,00 €</span> <span>(75,00 €)</span></div>"],
  ["beside its tax", "<div><p>90,00 €</p><p>inkl. 14,37 € MwSt.</p></div>"],
  ["after a discount badge", '<div><span class="badge">-30 €</span><span>90 €</span></div>'],
  ["after a discount in words", "<div><span>30 € Rabatt</span><span>90 €</span></div>"],
  [
    "beside the lowest price of a month",
    "<div><p>90,00 €</p><p>Prezzo più basso degli ultimi 30 giorni: 80,00 €</p></div>",
  ],
  ["beside a used one", "<div><p>New: $90.00</p><p>Used from $60.00</p></div>"],
  [
    "after a used one",
    '<div><p>Used: <span class="price">$60.00</span></p><p>New: <span class="price">$90.00</span></p></div>',
  ],
  ["after a trade price", "<div><p>Wholesale price: <b>$60.00</b></p><p>Price: <b>$90.00</b></p></div>"],
  ["as a retail price alone", "<p>Retail price: $90.00</p>"],
  ["in the button", "<button>Add to bag – $90.00</button>"],
  ["after the tax-free price of a Japanese shop", "<p>本体価格 82円 (税込 90円)</p>"],
  ["after a name with an amount in it", "<p>Includes a $20 gift card</p><p>$90.00</p>"],
  ["with a currency in words", "<p>Price: 90 Dollars</p>"],
  ["in Chinese", "<p>售價：<b>90</b>元</p><p>滿 1000 元免運</p>"],
  ["in Arabic", "<p>السعر: 90.00 دينار</p>"],
])("a price is read %s", (_, body) => {
  expect(product(`${body}<p>SKU: HL-1</p>`)?.price).toBe("90.00");
});

test.each([
  ["a number in the markup", jsonLd({ "@type": "Product", name: NAME, sku: 55120 })],
  ["a label in the markup", jsonLd({ "@type": "Product", name: NAME, sku: "SKU: 55120" })],
  [
    "an identifier in the old vocabulary",
    '<div itemscope itemtype="http://data-vocabulary.org/Product"><meta itemprop="name" content="Halden desk lamp"><meta itemprop="identifier" content="sku:55120"></div>',
  ],
  ["a table with a colon cell", "<table><tr><td>Stok Kodu</td><td>:</td><td>55120</td></tr></table>"],
  ["a label in two parts", "<p><b>Item</b> <b>#</b> <span>55120</span></p>"],
  ["a label that only resembles a known one", "<p>Gaminio kodas: <b>55120</b></p>"],
  ["a hash under the heading", "<p>#55120</p>"],
  ["a label far down", `${"<p>Words</p>".repeat(200)}<ul><li><span>Artikelnummer</span><span>55120</span></li></ul>`],
])("a code is taken from %s", (_, body) => {
  expect(product(`<p class="price">€90.00</p>${body}`)?.sku).toBe("55120");
});
