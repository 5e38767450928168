import type { Article } from "../catalogue/article";
import { offerAt } from "../catalogue/offer";
import { type Html, html } from "../markup/html";
import type { ShopDefinition } from "../shop-definition";
import { imagePath } from "./image";
import { shownPrice } from "./wording";

/** With `pricedAtMs` null, the cards show no prices. */
export function cards(shop: ShopDefinition, articles: readonly Article[], pricedAtMs: number | null): Html {
  const items = articles.map((article) => {
    const price = pricedAtMs === null ? null : shownPrice(offerAt(shop, article, pricedAtMs).price, shop.currency);
    return html`<li class="card">
<a href="${article.path}"><img src="${imagePath(article)}" alt="" width="200" height="200" loading="lazy"></a>
<h3><a href="${article.path}">${article.name}</a></h3>
<small>${article.brand}</small>
${price && html`<span class="card-price">${price}</span>`}
${shop.hasDuplicateUrls === true && duplicateLinks(article)}
</li>`;
  });
  return html`<ul class="cards">${items}</ul>`;
}

/** Five more ways to the same page. */
function duplicateLinks({ path, category, number }: Article): Html {
  return html`<small>
<a href="${path}?color=navy">Navy</a>
<a href="${path}?color=ecru">Ecru</a>
<a href="/collections/${category.slug}${path}">In ${category.name}</a>
<a href="/collections/all${path}?gclid=Cj0K${number}">Trending</a>
<a href="${path}?utm_source=shop&amp;utm_medium=card">Share</a>
</small>`;
}
