import { buyForm } from "./buy-form";
import { html, scriptJson } from "./html";
import type { Markup } from "./product-view";

export const nextState: Markup = (view) => {
  const product = {
    id: view.number,
    name: view.name,
    brand: { name: view.brand },
    sku: view.sku,
    ean: view.gtin,
    description: view.description,
    image: view.image,
    price: view.price ? Number(view.price.decimal) : undefined,
    currency: view.currency,
    inStock: view.isInStock,
  };
  const data = { props: { pageProps: { product } }, page: "/product/[slug]", buildId: "Qm4xT0f2", isFallback: false };
  return {
    main: html`<div id="__next">
<div class="css-1k8d2xa"><img src="${view.image}" alt="${view.name}" decoding="async"></div>
<div class="css-9vq0rn">
<span class="css-t41wze">${view.brand}</span>
<h1 class="css-h7m2pc">${view.name}</h1>
${view.price ? html`<div class="css-1x5bqe">${view.price.shown}</div>` : view.priceSlot}
<div class="css-e03jfu">${view.stockText}</div>
${buyForm(view)}
<p class="css-w6ya18">${view.description}</p>
</div>
</div>
<script id="__NEXT_DATA__" type="application/json">${scriptJson(data)}</script>`,
  };
};
