/** Groups of digits with the separators that any locale uses. The cents may follow a stray space: "1.837, 32". */
export const NUMBER = String.raw`\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,] ?\d{1,2}(?!\d)|[.,]\d+)?|\d+(?:[.,]\d+){0,6}(?:[.,] \d{2}(?![\d%]|[.,]\d))?`;

const FIRST_NUMBER = new RegExp(String.raw`(?<![\d.,])((?:(?<!\p{L})\.{1,2})?(?:${NUMBER}))(?![\d.,]* ?%|\d)`, "u");
const AFTER_ABBREVIATION = /(?<=\p{L})\.(?=\d)/gu;
const EURO_AS_SEPARATOR = /^(\D*\d[\d .,]*?) ?€ ?(\d{2})(?![\d.,%]| ?[€%])/;
/** Most amounts are written so, and need none of the grammar. */
const SIMPLE = /^(\d{1,15})(?:[.,](\d\d?))?$/;
const FREE = /^\W*(free|gratis|gratuit|kostenlos|бесплатно)\W*$/iu;

/** Western digits and plain spaces, so that one grammar reads every locale. */
export function westernised(text: string): string {
  if (!/[^\x20-\x7e\xa1-\u065f€₽]| {2}/.test(text)) return text;
  return text
    .replace(/[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[\u066c\uff0c]/g, ",")
    .replace(/[\u066b\uff0e]/g, ".")
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060]/g, "")
    .replace(/\s+/g, " ");
}

/**
 * The first amount in a text, as an exact decimal with no padding: "1 234,50 ₽" gives "1234.5".
 * Three digits after a lone separator are thousands, unless that separator is named as the decimal one.
 */
export function parseAmount(text: string, decimalSeparator?: string): string | null {
  const [, units, cents = ""] = SIMPLE.exec(text) ?? [];
  if (units) return decimal(units, cents);
  const plain = westernised(text.slice(0, 500)).replace(AFTER_ABBREVIATION, " ");
  const split = EURO_AS_SEPARATOR.exec(plain);
  if (split && !/[.,]\d{1,2}$/.test(split[1] ?? "")) return decimal(split[1] ?? "", split[2] ?? "");
  const number = FIRST_NUMBER.exec(plain)?.[1];
  if (!number) return FREE.test(plain) ? "0" : null;
  const last = Math.max(number.lastIndexOf("."), number.lastIndexOf(","));
  if (last < 0) return decimal(number, "");
  const whole = number.slice(0, last);
  const fraction = number.slice(last + 1).trim();
  const separator = number.charAt(last);
  const isFraction =
    fraction.length !== 3 ||
    separator === decimalSeparator ||
    /^0*$|^\d{4,}$|\d[ '’]\d/.test(whole) ||
    (/\d[.,]\d/.test(whole) && !whole.includes(separator));
  return isFraction ? decimal(whole, fraction) : decimal(number, "");
}

function decimal(whole: string, fraction: string): string {
  const digits = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
  const rest = fraction.replace(/0+$/, "");
  return rest ? `${digits}.${rest}` : digits;
}

/** Divides by a power of ten without leaving decimal arithmetic. */
export function shifted(amount: string, places: number): string {
  const [whole = "", fraction = ""] = amount.split(".");
  const padded = whole.padStart(places + 1, "0");
  const point = padded.length - places;
  return decimal(padded.slice(0, point), padded.slice(point) + fraction);
}

/**
 * The one spelling of a price: two decimals, or up to four where the shop really uses them.
 * Rounding there removes the noise of a shop's own floats, such as 19.989999771.
 */
export function asPrice(amount: string): string {
  const point = amount.indexOf(".");
  if (point < 0) return `${amount}.00`;
  const whole = amount.slice(0, point);
  const fraction = amount.slice(point + 1);
  if (fraction.length <= 2) return `${whole}.${fraction.padEnd(2, "0")}`;
  const units = (BigInt(whole + fraction.padEnd(5, "0").slice(0, 5)) + 5n) / 10n;
  const digits = units.toString().padStart(5, "0");
  return `${digits.slice(0, -4)}.${digits.slice(-4).replace(/0{1,2}$/, "")}`;
}
