import { asPrice, parseAmount, shifted, westernised } from "../values/amount";
import { currenciesOf } from "../values/currency";
import { moneyIn } from "../values/money";
import { countryLocale, decimalMarkOf, localeOf, type PageLocale } from "./locale";
import type { Page } from "./page";

const THREE_DIGITS = /^\D*[1-9]\d{0,2}([.,])\d{3}(?![\d.,]*\d)/;
/** Parts and fuel are priced in thousandths of these. */
const LARGE_UNITS = /^(GBP|USD|EUR|CAD|AUD|NZD|CHF|CNY|SGD)$/;
const PESOS = /\b(CLP|COP|ARS)\b/;
const MINOR = /^(\D{0,14}?)(?<![\p{L}.,])(\d{1,2}(?:\.\d{1,2})?)(p|c| ?¢| ?ct| ?cents?)(?![\p{L}\d])(.{0,20})$/iu;
const DOLLAR_COUNTRIES = /^(US|CA|AU|NZ|SG)$/;

/** What a whole page says of how it writes amounts. */
interface Notation extends PageLocale {
  /** The decimal marks of its language and of its country. */
  localMarks: readonly string[];
  /** The marks that stand before the cents of its amounts. */
  marks: ReadonlySet<string>;
  /** Filled when it is first asked. */
  namesPesos: boolean | null;
}

/** A listing may ask for each of thousands of amounts. */
const notations = new WeakMap<Page, Notation>();

function notationOf(page: Page): Notation {
  const known = notations.get(page);
  if (known) return known;
  const { language, country } = localeOf(page);
  const marks = page.texts
    .filter(({ value }) => value.length < 160 && /\d[.,]\d\d(?!\d)/.test(value))
    .slice(0, 500)
    .flatMap(({ value }) => moneyIn(value).map(({ start, end }) => value.slice(start, end)))
    .flatMap((money) => /\d([.,])\d\d(?![\d.,]*\d)/.exec(money)?.[1] ?? []);
  const localMarks = (country ? [language, countryLocale(country)] : [language]).map(decimalMarkOf);
  const notation = { language, country, localMarks, marks: new Set(marks), namesPesos: null };
  notations.set(page, notation);
  return notation;
}

function namesPesos(page: Page): boolean {
  const notation = notationOf(page);
  notation.namesPesos ??= PESOS.test(page.bytes.toString("latin1"));
  return notation.namesPesos;
}

/**
 * The amount in "£3.355", where its three digits are decimals. Themes often keep a language that is not their shop's,
 * so the domain, the currency and the page's other amounts must all allow it.
 */
export function inThousandths(page: Page, raw: string, sign: string | null): string | null {
  const mark = THREE_DIGITS.exec(raw)?.[1];
  if (!mark || !currenciesOf(sign ?? "").some((code) => LARGE_UNITS.test(code))) return null;
  const { language, country, localMarks, marks } = notationOf(page);
  if (localMarks.some((each) => each !== mark) || marks.has(mark === "." ? "," : ".")) return null;
  const [code, another] = currenciesOf(sign ?? "");
  const isDoubtful =
    mark === ","
      ? code !== "EUR" || !/\d ?€/.test(raw)
      : code === "EUR"
        ? !/^(IE|MT)$/.test(country ?? language.region ?? "")
        : another !== undefined && ((!language.region && /\d\d\.\d\d0/.test(raw)) || namesPesos(page));
  const amount = isDoubtful && !(mark === "." && marks.has(mark)) ? null : parseAmount(raw, mark);
  return amount && asPrice(amount);
}

export interface MinorAmount {
  amount: string;
  sign: string | null;
  raw: string;
  before: string;
  after: string;
}

/** An amount in cents or pence. Only "¢" is never anything else, so the letters count only in what is known to be a price. */
export function minorAmountIn(page: Page, text: string, isPrice: () => boolean): MinorAmount | null {
  const [, before = "", digits, unit = "", after = ""] = MINOR.exec(text) ?? [];
  if (!digits || moneyIn(text).length > 0 || (!unit.endsWith("¢") && !isPrice())) return null;
  const { language, country } = localeOf(page);
  const isPence = unit.toLowerCase() === "p";
  // Elsewhere a "p" stands for roubles or pesos.
  if (isPence && language.language !== "en") return null;
  const isDollar = unit.endsWith("¢") || DOLLAR_COUNTRIES.test(country ?? language.region ?? "");
  const sign = isPence ? "£" : isDollar ? "$" : null;
  return { amount: asPrice(shifted(digits, 2)), sign, raw: digits + unit, before, after };
}

/** The first amount in a text that is known to be a price, as this page writes amounts. */
export function printedAmount(page: Page, raw: string, sign: string | null): string | null {
  const text = westernised(raw.slice(0, 500)).trim();
  return minorAmountIn(page, text, () => true)?.amount ?? inThousandths(page, text, sign) ?? parseAmount(text);
}
