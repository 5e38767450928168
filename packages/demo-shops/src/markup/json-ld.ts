import { buyForm } from "./buy-form";
import { html, scriptJson } from "./html";
import { type Markup, schemaAvailability } from "./product-view";

export const jsonLd: Markup = (view) => {
  const product = {
    "@context": "https://schema.org",
    "@type": "Product",
    name: view.name,
    description: view.description,
    image: [view.image],
    sku: view.sku,
    gtin13: view.gtin ?? undefined,
    category: view.category.name,
    brand: { "@type": "Brand", name: view.brand },
    offers: {
      "@type": "Offer",
      url: view.url,
      price: view.price?.decimal,
      priceCurrency: view.currency,
      availability: schemaAvailability(view),
      itemCondition: "https://schema.org/NewCondition",
    },
  };
  return {
    head: html`<script type="application/ld+json">${scriptJson(product)}</script>`,
    main: html`<article class="product">
<figure class="product__media"><img src="${view.image}" alt="${view.name}" width="480" height="480"></figure>
<div class="product__summary">
<p class="product__brand">${view.brand}</p>
<h1 class="product__title">${view.name}</h1>
${view.price ? html`<p class="product__price">${view.price.shown}</p>` : view.priceSlot}
<p class="product__stock">${view.stockText}</p>
${buyForm(view)}
<p class="product__description">${view.description}</p>
<p class="product__code">${view.words.sku}: ${view.sku}</p>
</div>
</article>`,
  };
};
