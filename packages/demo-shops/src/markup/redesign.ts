import type { Article } from "../catalogue/article";
import type { ShopDefinition } from "../shop-definition";
import { type Html, html, scriptJson } from "./html";

/** Recovers the price of a redesigned page in any of the shops. */
export const REDESIGN_RULES = { fields: { price: { script: "#view-model", path: "slots.x7.q" } } };

/** The price stands under a key that means nothing, among other numbers, and only a script shows it. */
export function scriptedPrice({ language, currency }: ShopDefinition, article: Article, price: string): Html {
  const slots = {
    b2: { q: (3 + (article.index % 20) / 10).toFixed(2), r: 1 },
    x7: { q: price, r: 2 },
    m4: { q: String(article.number % 97), r: 0 },
  };
  return html`<div class="w-x7" id="x7"></div>
<script type="application/json" id="view-model">${scriptJson({ rev: "c41f", slots })}</script>
<script>
var model = JSON.parse(document.getElementById("view-model").textContent);
var format = new Intl.NumberFormat("${language}", { style: "currency", currency: "${currency}" });
document.getElementById("x7").textContent = format.format(model.slots.x7.q);
</script>`;
}
