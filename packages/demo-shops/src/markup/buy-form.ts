import { type Html, html } from "./html";
import type { ProductView } from "./product-view";

export function buyForm({ number, isInStock, stockText, words }: ProductView): Html {
  return html`<form action="/cart" method="get">
<input type="hidden" name="add" value="${number}">
${isInStock ? html`<button type="submit">${words.addToCart}</button>` : html`<button disabled>${stockText}</button>`}
</form>`;
}
