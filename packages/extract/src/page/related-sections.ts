import { closest, contains, type Element, type Tree, textCount } from "./tree";

const TITLE = new RegExp(
  [
    "^(you (may|might)|customers? (who|also)|people also|others also|we also|related (product|item)|similar (product|item)|recommended (for you|product|accessor)|recently viewed|frequently bought|complete the|goes well with|pairs? (it |well )with)",
    "^(ähnliche (artikel|produkte)|kunden kauften|das könnte|zuletzt angesehen|passendes zubehör|gerelateerde|anderen bekeken)",
    "^(vous aimerez|(produits|articles) (similaires|associés|apparentés)|(productos|produtos) (relacionados|similares)|también te|quem (viu|comprou)|prodotti (correlati|simili)|potrebbe(ro)? (anche )?(interess|piac))",
    "^(podobn[éei] (produkty|zboží|izdelki)|související|produkty (podobne|powiązane)|benzer ürün|produse similare|relaterade|relaterede|relaterte)",
    "^(с этим товаром|похожие товары|сопутствующие|вам (также )?может|вместе (с этим|дешевле)|вы (недавно )?смотрели|схожі товари|関連商品|相關商品|相关商品)",
  ].join("|"),
);
const REACH = 400;

/** The blocks below the heading whose own title says that they show other products, whatever their classes are. */
export function relatedSections({ texts }: Tree, heading: Element | null): Set<Element> {
  const sections = new Set<Element>();
  if (!heading) return sections;
  for (const [offset, { value, parent }] of texts.slice(heading.endText, heading.endText + REACH).entries()) {
    if (value.length > 70 || !TITLE.test(value.toLowerCase())) continue;
    // A link or a tab only leads to such a block.
    if (closest(parent, ({ tag }) => /^(a|button|li|label)$/.test(tag), 2)) continue;
    const section = closest(parent, (box) => textCount(box) > 2);
    if (section?.firstText === heading.endText + offset && !contains(section, heading)) sections.add(section);
  }
  return sections;
}
