// Another parser's item, validated as our own strategies' claims are.
import { type FieldType, type FieldValue, isListType } from "@crawldeck/model/field-types";
import { BUILT_IN_FIELDS, customKey, type Field, isCustom } from "@crawldeck/model/fields";
import type { Product, Rejection, Variant } from "@crawldeck/model/product";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import { type Entry, entriesIn, isEntry, textsIn } from "../readers/entry";
import { asPrice, NUMBER, parseAmount, westernised } from "../values/amount";
import { currenciesOf, signIn } from "../values/currency";
import { moneyIn } from "../values/money";
import { type Normalized, normalize } from "../values/normalize";
import { detached, plainText } from "../values/text";
import { fieldsOfItem, hasKeyFor } from "./item-keys";

const MOST_VARIANTS = 500;
const NUMBERS = new RegExp(NUMBER, "g");
const VARIANT_KEYS = ["name", "sku", "gtin", "price", "regularPrice", "currency", "availability"] as const;

export interface ItemContext {
  url: string;
  rules?: Rules | null;
  /** Our own reading of the page. It is asked only what "$" or "1.299" means there. */
  ours(): Product | null;
}

export interface ReadItem {
  values: Map<Field, FieldValue | null>;
  variants: Variant[];
  rejected: Rejection[];
  /** The parser found no product. */
  isEmpty: boolean;
}

/** `expected` names the custom fields to give. One that the item lacks was looked for in vain. */
export function readItem(item: Entry, expected: readonly string[], context: ItemContext): ReadItem {
  const given = fieldsOfItem(item).values;
  const types = new Map(fieldsOf(context.rules).map(({ key, type }) => [key, type]));
  const values: ReadItem["values"] = new Map();
  const rejected: Rejection[] = [];
  for (const field of [...BUILT_IN_FIELDS.map(({ key }) => key), ...expected.map(customKey)]) {
    const raw = given.get(field) ?? null;
    const result = readValue(field, types.get(field) ?? typeOf(raw), raw, given, context);
    values.set(field, result && "value" in result ? result.value : null);
    if (!result || "value" in result) continue;
    const text = typeof raw === "string" ? raw : JSON.stringify(raw);
    rejected.push({ field, strategy: SUPPLIED_STRATEGY, raw: detached(text, 200), reason: result.reason });
  }
  if (values.get("price")) values.set("currency", values.get("currency") ?? currencyIn(given, context));

  const variants = entriesIn(item.variants)
    .slice(0, MOST_VARIANTS)
    .map((variant) => {
      const own = readItem({ ...variant, variants: null }, [], context).values;
      if (!isStruckPrice(own)) own.set("regularPrice", null);
      if (own.get("price")) own.set("currency", own.get("currency") ?? values.get("currency") ?? null);
      return Object.fromEntries(VARIANT_KEYS.map((key) => [key, own.get(key)])) as Pick<Variant, keyof Variant>;
    });
  return { values, variants, rejected, isEmpty: variants.length === 0 && isEmpty(values, item) };
}

/** A parser that has looked for a name or a price in vain still gives its constants, such as the currency or the shop. */
function isEmpty(values: ReadItem["values"], item: Entry): boolean {
  const filled = [...values].flatMap(([field, value]) => (value === null ? [] : field));
  const wasSought = hasKeyFor(item, "name") || hasKeyFor(item, "price");
  return filled.every((field) => wasSought && (field === "currency" || isCustom(field)));
}

/** Many parsers give the list price whether or not there is a sale. */
export const isStruckPrice = (values: ReadItem["values"]): boolean =>
  Number(values.get("regularPrice")) > Number(values.get("price") ?? 0);

function typeOf(raw: unknown): FieldType {
  if (Array.isArray(raw)) return "list";
  return typeof raw === "number" ? "number" : typeof raw === "boolean" ? "boolean" : "text";
}

/** `{ "name": "Acme" }` and `{ "url": ... }` stand for their one value. */
function textsOf(raw: unknown, type: FieldType): string[] {
  const keys = type === "url" || type === "urls" ? ["url", "src"] : ["name", "amount", "value"];
  const inner = (each: Entry) => keys.map((key) => each[key]).find((value) => value !== undefined);
  return textsIn([raw].flat().map((each) => (isEntry(each) ? inner(each) : each)));
}

/** A long code would pass for another. */
const isRounded = (raw: unknown) => Number.isInteger(raw) && !Number.isSafeInteger(raw);

/** Null where nothing was given. */
function readValue(
  field: Field,
  type: FieldType,
  raw: unknown,
  given: ReadonlyMap<Field, unknown>,
  context: ItemContext,
): Normalized | null {
  const { url } = context;
  if (type !== "amount" && [raw].flat().some(isRounded))
    return { reason: "a JSON number cannot keep so many digits, so send it as text" };
  if (isCustom(field) && type === "number" && typeof raw === "number") return { value: raw };
  if (isCustom(field) && type === "text" && isEntry(raw)) return normalize(type, JSON.stringify(raw), url);
  if (type === "rating" && isEntry(raw)) {
    const parts = [raw.value ?? raw.ratingValue, raw.best ?? raw.bestRating, raw.count ?? raw.reviewCount];
    return normalize(
      type,
      parts.map((part) => textsIn(part)[0] ?? ""),
      url,
    );
  }
  if (type === "unitPrice" && isEntry(raw)) return normalize(type, textsIn([raw.amount, raw.unit]), url);
  const texts = textsOf(raw, type);
  const [first] = texts;
  if (first === undefined) return entriesIn(raw).length > 0 ? { reason: "it is an object with no value" } : null;
  if (type === "path")
    return normalize(
      type,
      texts.flatMap((text) => text.split(/[>›»]/)),
      url,
    );
  if (isListType(type)) return normalize(type, texts, url);
  if (type === "amount")
    return readAmount(
      texts,
      [raw].flat().every((each) => typeof each === "number"),
      given,
      context,
    );
  if (type === "availability" && /^\d+$/.test(first)) return normalize(type, String(Number(first) > 0), url);
  return normalize(type, type === "prose" || type === "availability" ? texts.join(" ") : first, url);
}

/** A selector that matches too much gives the struck price too, or the cents apart. Neither may pass for the price. */
function readAmount(
  texts: readonly string[],
  isNumber: boolean,
  given: ReadonlyMap<Field, unknown>,
  { url, ours }: ItemContext,
): Normalized {
  const [text = "", ...others] = new Set(
    texts.map((each) => westernised(plainText(each, 500))).filter((each) => /\d/.test(each)),
  );
  const priced = moneyIn(text);
  // Beside one amount with a sign, other numbers are a quantity or a rate of tax.
  const amounts = priced.length > 0 ? priced.map(({ amount }) => amount) : (text.match(NUMBERS) ?? []);
  if (others.length > 0 || (!isNumber && new Set(amounts).size > 1)) return { reason: "it holds several amounts" };
  const plain = /^[-−]/.test(text) ? text : text.slice(priced[0]?.start, priced[0]?.end);
  if (/^[\d.]+e[+-]?\d+$/i.test(plain)) return { reason: "it is too large or too small for a price" };
  if (isNumber) return normalize("amount", text, url);
  // Three digits after a lone mark are thousands as a shop prints them, except in a few currencies.
  const doubtful = /(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,]*\d)/.exec(plain);
  if (!doubtful || /^[-−]/.test(plain)) return normalize("amount", plain || (texts[0] ?? ""), url);
  const [thousands, fraction] = [undefined, doubtful[1]].map((mark) => asPrice(parseAmount(plain, mark) ?? "0"));
  const page = ours();
  const shown = [thousands, fraction].find((amount) => amount === page?.price || amount === page?.regularPrice);
  if (shown) return { value: shown };
  const [currency = ""] = currenciesOf(signOf(given) ?? "");
  if (/^(KWD|BHD|OMR|JOD|TND)$/.test(currency)) return normalize("amount", fraction ?? "", url);
  if (doubtful[0] === plain && doubtful[1] === ".") return { reason: "its point may mark decimals or thousands" };
  return normalize("amount", thousands ?? "", url);
}

function signOf(given: ReadonlyMap<Field, unknown>): string | null {
  const price = given.get("price");
  const [named] = textsIn(given.get("currency") ?? (isEntry(price) ? price.currency : null));
  return named ?? signIn(westernised(plainText(textsOf(price, "amount").join(" "), 500)));
}

function currencyIn(given: ReadonlyMap<Field, unknown>, { ours }: ItemContext): string | null {
  const codes = currenciesOf(signOf(given) ?? "");
  const shown = codes.length > 1 ? ours()?.currency : codes[0];
  return codes.find((code) => code === shown) ?? null;
}
