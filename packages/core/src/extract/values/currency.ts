import { CURRENCIES_BY_SIGN, SIGN } from "./currency-signs";

const ISO_CODES: ReadonlySet<string> = new Set(Intl.supportedValuesOf("currency"));
const ANY_SIGN = new RegExp(SIGN, "g");

/** What a code or a sign may mean: one currency for "EUR" or "€", several for "$", none for anything else. */
export function currenciesOf(sign: string): readonly string[] {
  const text = sign.trim();
  const code = text.toUpperCase();
  return CURRENCIES_BY_SIGN.get(text.toLowerCase()) ?? (ISO_CODES.has(code) ? [code] : []);
}

/** The most telling sign in a text: "CAD" in "$16.00 CAD". */
export function signIn(text: string): string | null {
  const signs = text.slice(0, 200).match(ANY_SIGN) ?? [];
  return signs.find((sign) => currenciesOf(sign).length === 1) ?? signs[0] ?? null;
}
