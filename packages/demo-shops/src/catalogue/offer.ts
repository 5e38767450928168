import { DAY_MS } from "../days";
import type { ShopDefinition } from "../shop-definition";
import type { Article } from "./article";
import { chance } from "./chance";

/** Prices are decimal strings with two places. */
export interface Offer {
  price: string;
  regularPrice: string | null;
  isInStock: boolean;
  sinceMs: number;
}

const SOLD_OUT_SHARE = 0.04;
const SALE_SHARE = 0.15;

/** Each product keeps its offer for a spell of 8 to 24 days, and the spells are staggered. */
export function offerAt(shop: ShopDefinition, article: Article, ms: number): Offer {
  const spellDays = 8 + Math.floor(17 * chance(shop.id, article.index, "spell"));
  const headStart = Math.floor(spellDays * chance(shop.id, article.index, "start"));
  const spell = Math.floor((ms / DAY_MS + headStart) / spellDays);
  const draw = (what: string) => chance(shop.id, article.index, spell, what);
  const listPrice = article.usualPrice * (0.92 + 0.16 * draw("price"));
  const isOnSale = shop.hasSales && draw("sale") < SALE_SHARE;

  return {
    price: priceTag(shop, isOnSale ? listPrice * 0.8 : listPrice),
    regularPrice: isOnSale ? priceTag(shop, listPrice) : null,
    isInStock: draw("stock") >= SOLD_OUT_SHARE,
    sinceMs: (spell * spellDays - headStart) * DAY_MS,
  };
}

function priceTag({ currency, priceFactor = 1 }: ShopDefinition, amount: number): string {
  const tag = currency === "RUB" ? 10 * Math.round(amount / 10) : Math.floor(amount) + 0.95;
  return (tag * priceFactor).toFixed(2);
}
