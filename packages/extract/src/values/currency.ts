import { CURRENCIES_BY_SIGN, SPELLINGS } from "./currency-signs";

const ISO_CODES: ReadonlySet<string> = new Set(Intl.supportedValuesOf("currency"));
const LETTER = /[A-Za-zÀ-žА-яё]/;

/** Longest first. One pattern with hundreds of alternatives would cost more than parsing the page. */
const BY_FIRST_CHARACTER = indexed((spelling) => spelling.charCodeAt(0));
const BY_LAST_CHARACTER = indexed((spelling) => spelling.charCodeAt(spelling.length - 1));

function indexed(keyOf: (spelling: string) => number): ReadonlyMap<number, readonly string[]> {
  const index = new Map<number, string[]>();
  for (const spelling of [...SPELLINGS].sort((one, other) => other.length - one.length)) {
    index.set(keyOf(spelling), [...(index.get(keyOf(spelling)) ?? []), spelling]);
  }
  return index;
}

/** What a code or a sign may mean: one currency for "EUR" or "€", several for "$", none for anything else. */
export function currenciesOf(sign: string): readonly string[] {
  const text = sign.trim();
  const code = text.toUpperCase();
  return CURRENCIES_BY_SIGN.get(text.toLowerCase()) ?? (ISO_CODES.has(code) ? [code] : []);
}

export function signStartingAt(text: string, start: number): string | null {
  const signs = start < text.length ? BY_FIRST_CHARACTER.get(text.charCodeAt(start)) : undefined;
  if (signs) for (const sign of signs) if (standsAt(text, sign, start)) return sign;
  return null;
}

export function signEndingAt(text: string, end: number): string | null {
  const signs = end > 0 && end <= text.length ? BY_LAST_CHARACTER.get(text.charCodeAt(end - 1)) : undefined;
  if (signs) for (const sign of signs) if (sign.length <= end && standsAt(text, sign, end - sign.length)) return sign;
  return null;
}

/** A sign in letters counts only apart from the words around it. */
function standsAt(text: string, sign: string, start: number): boolean {
  return text.startsWith(sign, start) && !isInWord(text, start) && !isInWord(text, start + sign.length);
}

function isInWord(text: string, at: number): boolean {
  return at > 0 && at < text.length && LETTER.test(text.charAt(at - 1)) && LETTER.test(text.charAt(at));
}

/** The most telling sign in a text: "CAD" in "$16.00 CAD". */
export function signIn(text: string): string | null {
  let first: string | null = null;
  for (let at = 0; at < Math.min(text.length, 200); at++) {
    const sign = signStartingAt(text, at);
    if (sign === null) continue;
    if (currenciesOf(sign).length === 1) return sign;
    first ??= sign;
    at += sign.length - 1;
  }
  return first;
}
