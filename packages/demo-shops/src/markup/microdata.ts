import { buyForm } from "./buy-form";
import { html } from "./html";
import { type Markup, schemaAvailability } from "./product-view";

export const microdata: Markup = (view) => ({
  main: html`<div id="product" itemscope itemtype="https://schema.org/Product">
<div class="gallery"><img itemprop="image" src="${view.image}" alt="${view.name}"></div>
<div class="info">
<h1 itemprop="name">${view.name}</h1>
<div itemprop="brand" itemscope itemtype="https://schema.org/Brand"><span itemprop="name">${view.brand}</span></div>
<div class="offer" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
<meta itemprop="priceCurrency" content="${view.currency}">
${view.regularPrice && html`<del class="old-price">${view.regularPrice.shown}</del>`}
${view.price ? html`<strong itemprop="price" content="${view.price.decimal}">${view.price.shown}</strong>` : view.priceSlot}
<link itemprop="availability" href="${schemaAvailability(view)}"><span class="stock">${view.stockText}</span>
</div>
${buyForm(view)}
<div itemprop="description">${view.description}</div>
<dl>
<dt>${view.words.sku}</dt><dd itemprop="sku">${view.sku}</dd>
${view.gtin && html`<dt>${view.words.gtin}</dt><dd itemprop="gtin13">${view.gtin}</dd>`}
</dl>
</div>
</div>`,
});
