import type { ValueOf } from "@crawldeck/model/field-types";
import { asPrice, parseAmount, westernised } from "./amount";
import { moneyIn } from "./money";

/** Each unit's spellings, with its UN/CEFACT code, which schema.org uses. */
const UNITS = Object.entries({
  kg: "kgm|kilo(?:gram(?:me?|s)?)?|кг",
  g: "grm|gr|gram(?:me?)?s?|гр?",
  l: "ltr|lit(?:re|er|ro)s?|л",
  cl: "clt",
  ml: "mlt|мл",
  "m²": "mtk|m2|qm|sq\\.? ?m|м[²2]",
  "m³": "mtq|m3",
  m: "mtr|met(?:re|er|ro)|м",
  lb: "lbr|lbs|pound",
  "fl oz": "oza|fl\\.? ?oz",
  oz: "onz|ounce",
}).map(([unit, others]) => ({ unit, pattern: new RegExp(`^(?:${unit}|${others})(?![\\p{L}\\d²³])`, "iu") }));

const PER = /^[\s*]*(?:\/|(?:per|pro|je|par|le|por|al|za|за)\s)\s*/i;
const EQUALS = /((?:\d+(?:[.,]\d+)? ?)?[\p{L}²³]+) ?[=:] ?$/u;

/** "100 g" or "kg" from a text that begins with a measure. */
export function measureOf(text: string): string | null {
  const [quantity = "", number = "1"] = /^(\d+(?:[.,]\d+)?) ?/.exec(text) ?? [];
  const unit = UNITS.find(({ pattern }) => pattern.test(text.slice(quantity.length)))?.unit;
  const count = Number(parseAmount(number));
  if (!unit || !count) return null;
  return count === 1 ? unit : `${count} ${unit}`;
}

/** The measure that the words around an amount give it, as in "/ 100 g" after it or "1 kg =" before it. */
export function measureAround(before: string, after: string): string | null {
  const per = PER.exec(after)?.[0];
  const equals = per === undefined && /[=]/.test(before) ? EQUALS.exec(before.slice(-30))?.[1] : undefined;
  return per === undefined ? measureOf(equals ?? "") : measureOf(after.slice(per.length));
}

export function parseUnitPrice(raw: string): ValueOf<"unitPrice"> | null {
  const text = westernised(raw);
  const bare = /^\d[\d.,]*/.exec(text)?.[0] ?? "";
  for (const { amount, start, end } of [...moneyIn(text), { amount: parseAmount(bare), start: 0, end: bare.length }]) {
    const unit = measureAround(text.slice(0, start), text.slice(end));
    if (unit && amount && Number(amount) > 0 && Number(amount) < 1e12) return { amount: asPrice(amount), unit };
  }
  return null;
}
