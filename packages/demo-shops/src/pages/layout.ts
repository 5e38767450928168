import { chance } from "../catalogue/chance";
import type { Category } from "../catalogue/range";
import { type Html, html } from "../markup/html";
import type { Site } from "../site";
import { STYLESHEET } from "./stylesheet";
import { WORDING } from "./wording";

export interface Page {
  title: string;
  /** The path of its canonical URL, if it has one. */
  path?: string;
  head?: Html;
  main: Html;
}

export function categoryPath(category: Category, page = 1): string {
  return `/collections/${category.slug}${page > 1 ? `?page=${page}` : ""}`;
}

export function layout({ shop, origin }: Site, page: Page): string {
  const words = WORDING[shop.language];
  const categories = shop.range.categories.map(
    (category) => html`<li><a href="${categoryPath(category)}">${category.name}</a></li>`,
  );
  return html`<!doctype html>
<html lang="${shop.language}">
<head>
<meta charset="${shop.charset}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} | ${shop.title}</title>
${page.path !== undefined && html`<link rel="canonical" href="${origin}${page.path}">`}
${page.head ?? null}
<style>:root { --accent: hsl(${Math.floor(360 * chance(shop.id, "hue"))} 45% 32%); }${STYLESHEET}</style>
</head>
<body>
<header>
<a href="/">${shop.title}</a>
<nav><ul>${categories}</ul></nav>
<form action="/search" role="search"><input type="search" name="q" aria-label="${words.search}" placeholder="${words.search}"></form>
<a href="/cart" rel="nofollow">${words.cart}</a>
</header>
<main>
${page.main}
</main>
<footer>
<nav><ul>${categories}</ul></nav>
<nav><ul>${words.help.map(({ slug, title }) => html`<li><a href="/help/${slug}">${title}</a></li>`)}</ul></nav>
<p>${shop.title}. ${words.disclaimer}</p>
</footer>
</body>
</html>
`.text;
}
