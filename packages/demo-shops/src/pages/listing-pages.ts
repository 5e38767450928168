import { articleOf } from "../catalogue/article";
import type { Category } from "../catalogue/range";
import { html } from "../markup/html";
import type { ShopDefinition } from "../shop-definition";
import { cards } from "./cards";
import { categoryPath, type Page } from "./layout";
import { WORDING } from "./wording";

const PAGE_SIZE = 16;
const FEATURED = 8;

export function homePage(shop: ShopDefinition, ms: number): Page {
  const words = WORDING[shop.language];
  const articles = Array.from({ length: Math.min(FEATURED, shop.products) }, (_, index) => articleOf(shop, index));
  return { title: words.home, path: "/", main: html`<h1>${words.featured}</h1>\n${cards(shop, articles, ms)}` };
}

/** Gives null past the last page, so that paging is no trap. */
export function categoryPage(shop: ShopDefinition, category: Category, page: number, ms: number): Page | null {
  const { categories } = shop.range;
  const first = categories.indexOf(category);
  const pages = Math.max(1, Math.ceil((shop.products - first) / categories.length / PAGE_SIZE));
  if (!Number.isInteger(page) || page < 1 || page > pages) return null;

  const words = WORDING[shop.language];
  const articles = Array.from({ length: PAGE_SIZE }, (_, n) => first + ((page - 1) * PAGE_SIZE + n) * categories.length)
    .filter((index) => index < shop.products)
    .map((index) => articleOf(shop, index));
  // Jumps keep every page of a huge category within a few links of the first, under any depth limit.
  const jumps = [2, 4, 8, 16, 64, 256, 1024, 4096].map((step) => page + step).filter((other) => other <= pages);
  return {
    title: category.name,
    path: categoryPath(category, page),
    main: html`<h1>${category.name}</h1>
${cards(shop, articles, ms)}
<nav class="pagination"><ul>
${page > 1 && html`<li><a rel="prev" href="${categoryPath(category, page - 1)}">${words.previous}</a></li>`}
${page < pages && html`<li><a rel="next" href="${categoryPath(category, page + 1)}">${words.next}</a></li>`}
${jumps.map((other) => html`<li><a href="${categoryPath(category, other)}">${other}</a></li>`)}
</ul></nav>`,
  };
}
