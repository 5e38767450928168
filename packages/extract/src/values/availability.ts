import type { Availability } from "@crawldeck/model/field-types";
import { anyOf, wholeWords, words } from "../languages/registry";

/** The vocabulary of schema.org, OpenGraph and product feeds, with everything but letters removed. */
const TOKENS: readonly (readonly [Availability, RegExp])[] = [
  [
    "in_stock",
    /^(instock|instoreonly|onlineonly|limitedavailability|limitedstock|lowstock|available|availablefororder|madetoorder|true|yes)$/,
  ],
  ["out_of_stock", /^(outofstock|outstock|soldout|oos|nostock|notinstock|unavailable|notavailable|reserved|false|no)$/],
  ["preorder", /^(preorder|presale)$/],
  ["backorder", /^(backorder|backordered|onbackorder|availableonbackorder)$/],
  ["discontinued", /^discontinued$/],
];

/** A phrase may hold one that comes later here: "almost sold out" holds "sold out", and "not in stock" holds "in stock". */
const PHRASES: readonly (readonly [Availability, RegExp])[] = [
  ["discontinued", anyOf(words("discontinued"))],
  ["backorder", anyOf(words("backorder"))],
  ["preorder", anyOf(words("preorder"))],
  ["in_stock", anyOf(words("lowStock"))],
  ["out_of_stock", anyOf(words("outOfStock"))],
];
const IN_STOCK = anyOf(words("inStock"));
const AWAITED = anyOf(words("awaited"));
const DENIED_BEFORE = anyOf(String.raw`(^|[\s(:])(${words("denialBefore")}|0)( [^\s\d,.;:!-]+){0,2} ?$`);
const DENIED_AFTER = anyOf(String.raw`^:? ?\(?0(?![\d.,-])`, `^ ${words("denialAfter")}`);
const LATER_BEFORE = anyOf(words("soon", "later"));
const LATER_AFTER = anyOf(`^ ?${words("soon")}`);
const BARE_NO = anyOf(`^${words("stockLabel", "inStock")} ?: ?(0|${wholeWords("no")})$`);
export const CLAUSE_END = /[,;(!|]| [-–—] |(?<=\p{L}{4})\. /u;

/** A stock state from a phrase that a shop shows to its buyers. */
export function availabilityInPhrase(text: string): Availability | null {
  const phrase = text.includes("’") ? text.replaceAll("’", "'") : text;
  const state = PHRASES.find(([, pattern]) => pattern.test(phrase))?.[0];
  if (state) return state;
  const around = aroundInStock(phrase);
  if (BARE_NO.test(phrase) || isAwaited(phrase, around)) return "out_of_stock";
  if (!around) return null;
  return DENIED_BEFORE.test(around.before) || DENIED_AFTER.test(around.after) ? "out_of_stock" : "in_stock";
}

/** Whether the goods are said to be in stock only later. */
export function isAwaited(phrase: string, around = aroundInStock(phrase)): boolean {
  const at = AWAITED.exec(phrase)?.index;
  // "In stock, more stock expected" begins with what holds today.
  if (at !== undefined) return !around || !CLAUSE_END.test(phrase.slice(around.before.length, at));
  if (!around) return false;
  return (
    LATER_BEFORE.test(`${around.before.split(CLAUSE_END).at(-1)}${around.match}`) || LATER_AFTER.test(around.after)
  );
}

function aroundInStock(phrase: string) {
  const found = IN_STOCK.exec(phrase);
  if (!found) return null;
  const [match] = found;
  return { before: phrase.slice(0, found.index), match, after: phrase.slice(found.index + match.length) };
}

/** A stock state from a vocabulary's token, such as `https://schema.org/InStock`, or from a phrase. */
export function parseAvailability(raw: string): Availability | null {
  const text = raw.slice(0, 200).trim();
  const token = (text.split(/[/:#]/).findLast(Boolean) ?? "").toLowerCase().replace(/[^a-z]/g, "");
  return TOKENS.find(([, pattern]) => pattern.test(token))?.[0] ?? availabilityInPhrase(text);
}
