import { decodeHTML } from "entities/decode";

/**
 * Text that may leave the extractor. The round trip through bytes replaces lone surrogates, and makes
 * a string of its own where a slice would keep the whole page in memory.
 */
export function detached(text: string, maxLength: number): string {
  return Buffer.from(text.slice(0, maxLength).replaceAll("\0", "")).toString();
}

/** One line of words, from a value that may hold tags and entities, often escaped twice. */
export function plainText(raw: string, maxLength: number): string {
  let text = raw.slice(0, maxLength * 4);
  for (let round = 0; round < 2 && /&#?\w+;/.test(text); round++) text = decodeHTML(text);
  return text
    .replace(/<\/?(?:p|br|div|li|ul|ol|h[1-6]|t[dhr]|table|tbody|hr|img)(?:[\s/][^<>]*)?>/gi, " ")
    .replace(/<\/?(?:a|b|i|u|em|strong|span|font|su[bp]|small|meta)(?:\s[^<>]*)?>/gi, "")
    .replace(/[\0\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, maxLength);
}

/** For comparing: letters and digits only, in lower case. */
export function folded(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The words of a name. Scripts that write no spaces count each character as a word. */
export function wordsOf(text: string): Set<string> {
  const lower = text.slice(0, 300).toLowerCase();
  return new Set(lower.match(/[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]|[^\P{L}\u3040-\u30ff\u3400-\u9fff]+|\d+/gu));
}

/** From 0 to 1. A name that another merely extends, with a brand or the shop's name, still scores high. */
export function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  if (shared === 0) return 0;
  return (0.6 * shared) / Math.min(one.size, other.size) + (0.4 * shared) / Math.max(one.size, other.size);
}
