import type { Field } from "../../model/product";
import { webUrl } from "../page/page";
import { asPrice, parseAmount } from "./amount";
import { parseAvailability } from "./availability";
import { currenciesOf, signIn } from "./currency";
import { parseGtin } from "./gtin";
import { detached, plainText } from "./text";

export type Normalized = { value: string } | { reason: string };

const PLACEHOLDER = /^(null|undefined|none|nan|n\/?a|false|true|-+|\[object object\]|does not apply)$|\{\{|\$\{|<%/i;
const CONDITIONS = [
  ["refurbished", /refurb|renewed|reconditi|reacondicion|generalüberholt|восстановлен/i],
  ["damaged", /damaged|for parts|defekt/i],
  ["used", /used|pre-?owned|second[ -]?hand|gebraucht|occasion|usa[dt]o|б\/у/i],
  ["new", /new|neu|nuevo|nuovo|novo|новы|ново/i],
] as const;

/** The value that a field stores for a text, or why it can have none. */
export function normalize(field: Field, raw: string, baseUrl: string | undefined): Normalized {
  const text = field === "image" ? raw.trim() : plainText(raw, field === "description" ? 5000 : 500);
  if (text === "") return { reason: "it is empty" };
  if (field !== "availability" && PLACEHOLDER.test(text)) return { reason: "it is a placeholder" };
  switch (field) {
    case "price":
    case "regularPrice":
      return price(text);
    case "currency": {
      const [code, ...others] = currenciesOf(text).length > 0 ? currenciesOf(text) : currenciesOf(signIn(text) ?? "");
      if (others.length > 0) return { reason: "the sign stands for several currencies" };
      return either(code, "it is not an ISO 4217 currency");
    }
    case "availability":
      return either(parseAvailability(text), "it is not a known stock state");
    case "gtin":
      return either(parseGtin(text), "its length or check digit is wrong");
    case "condition":
      return either(CONDITIONS.find(([, pattern]) => pattern.test(text))?.[0], "it is not a known condition");
    case "image":
      return either(text.length <= 2000 ? webUrl(text, baseUrl)?.href : null, "it is not a web address");
    case "sku":
    case "mpn":
      return either(
        text.length <= 64 && !/^0$|^https?:/.test(text) ? text.replace(/^(sku|mpn) ?[:#] ?/i, "") : null,
        "it is not a product code",
      );
    case "brand":
    case "seller":
      return either(text.length <= 120 && !/^https?:/.test(text) ? text : null, "it is not a name");
    case "name":
    case "description":
      return either(text, "it is empty");
  }
}

function either(value: string | null | undefined, reason: string): Normalized {
  return value ? { value: detached(value, 5000) } : { reason };
}

/** Strategies settle the locale first, so a plain decimal here is exact: "1.299" is not 1299. */
function price(text: string): Normalized {
  if (/^[-−]\D?\d/.test(text)) return { reason: "it is negative" };
  const amount = parseAmount(text, /^\d+\.\d+$/.test(text) ? "." : undefined);
  if (amount === null) return { reason: "it holds no amount" };
  if (/^\d{13}/.test(amount)) return { reason: "it is too large for a price" };
  const value = asPrice(amount);
  return either(value === "0.00" ? null : value, "it is zero, which shops write when they have no price");
}
