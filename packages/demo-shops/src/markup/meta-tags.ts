import { buyForm } from "./buy-form";
import { html } from "./html";
import type { Markup } from "./product-view";

export const metaTags: Markup = (view) => {
  const properties = {
    "og:type": "product",
    "og:title": view.name,
    "og:url": view.url,
    "og:image": view.image,
    "og:description": view.description,
    "product:brand": view.brand,
    "product:retailer_item_id": view.sku,
    "product:ean": view.gtin,
    "product:price:amount": view.price?.decimal,
    "product:price:currency": view.currency,
    "product:availability": view.isInStock ? "in stock" : "out of stock",
  };
  const tags = Object.entries(properties).flatMap(([name, value]) =>
    value ? html`<meta property="${name}" content="${value}">` : [],
  );
  return {
    head: html`${tags}`,
    main: html`<div class="item-page">
<div class="col-left"><img id="main-image" src="${view.image}" alt="${view.name}"></div>
<div class="col-right">
<h1>${view.name}</h1>
<ul class="item-facts">
<li>${view.words.brand}: ${view.brand}</li>
<li>${view.words.sku}: ${view.sku}</li>
${view.gtin && html`<li>${view.words.gtin}: ${view.gtin}</li>`}
</ul>
<div class="buy-box">
${view.regularPrice && html`<span class="was-price">Was <s>${view.regularPrice.shown}</s></span>`}
${view.price ? html`<span class="price">${view.price.shown}</span>` : view.priceSlot}
<span class="availability">${view.stockText}</span>
${buyForm(view)}
</div>
<p>${view.description}</p>
</div>
</div>`,
  };
};
