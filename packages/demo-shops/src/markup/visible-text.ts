import { buyForm } from "./buy-form";
import { html } from "./html";
import type { Markup } from "./product-view";

export const visibleText: Markup = (view) => ({
  main: html`<div class="tovar">
<div class="foto"><img src="${view.image}" alt="${view.name}" width="400" height="400"></div>
<div class="opisanie">
<h1>${view.name}</h1>
${view.regularPrice && html`<div class="old-price"><s>${view.regularPrice.shown}</s></div>`}
${view.price ? html`<div class="price">${view.words.price}: <b>${view.price.shown}</b></div>` : view.priceSlot}
<div class="nalichie">${view.stockText}</div>
${buyForm(view)}
<table class="harakteristiki">
<tr><td>${view.words.sku}:</td><td>${view.sku}</td></tr>
<tr><td>${view.words.brand}:</td><td>${view.brand}</td></tr>
${view.gtin && html`<tr><td>${view.words.gtin}:</td><td>${view.gtin}</td></tr>`}
</table>
<p>${view.description}</p>
</div>
</div>`,
});
