import type { Claim } from "../claim";
import type { Context } from "../context";
import { isShopName } from "../page/heading";
import type { Element } from "../page/tree";
import { detached, plainText } from "./text";

const HOME =
  /^(home( ?page)?|start(seite|side|sida)?|accueil|inicio|início|главная( страница)?|головна|каталог( товаров)?|strona główna|úvod|etusivu|hem|hjem|forside|anasayfa|shop|ホーム|首页|首頁|[^\p{L}]*)$/iu;

export function categoryClaim(
  context: Context,
  crumbs: readonly string[],
  element: Element,
  confidence: number,
): Claim[] {
  const parts = categoryPathOf(context, crumbs);
  return parts ? [{ field: "categoryPath", raw: parts[0] ?? "", parts, confidence, element }] : [];
}

/** The categories in a breadcrumb trail, which also holds the home page and often the product itself. */
export function categoryPathOf(context: Context, crumbs: readonly string[]): string[] | null {
  const names = crumbs.slice(0, 12).map((crumb) => detached(plainText(crumb, 200), 200));
  if (context.fitsTitle(names.at(-1) ?? "") > 0.85) names.pop();
  const path = [...new Set(names)].filter((name) => !HOME.test(name) && !isShopName(context.page, name));
  return path.length > 0 ? path : null;
}
