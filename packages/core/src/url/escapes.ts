const ESCAPE_OR_ILLEGAL = /%[\da-fA-F]{2}|[^\w\-.~:/?#[\]@!$&'()*+,;=%]+/g;
const UNRESERVED = /[\w\-.~]/;
const STRAY_PERCENT = /%[\da-fA-F]?$/;

/**
 * One spelling for equivalent text (RFC 3986, 6.2.2): unreserved characters bare, characters that no URL may hold
 * escaped, hex digits in upper case. A reserved character and its escape mean different things, and both stay.
 */
export function normalizeEscapes(text: string): string {
  return text.replace(ESCAPE_OR_ILLEGAL, (match: string, offset: number) => {
    if (match[0] !== "%") return encodeURIComponent(match.toWellFormed());
    const character = String.fromCharCode(Number.parseInt(match.slice(1), 16));
    // Decoding "%%341" would make the new escape "%41".
    const followsStray = STRAY_PERCENT.test(text.slice(Math.max(0, offset - 2), offset));
    return UNRESERVED.test(character) && !followsStray ? character : match.toUpperCase();
  });
}

/** The text with its escapes decoded, or as it is when they are not UTF-8. */
export function decodeEscapes(text: string): string {
  if (!text.includes("%")) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Decodes only what lies beyond ASCII, which can never be taken for a delimiter. */
export function decodeLetters(text: string): string {
  return text.replace(/(?:%[89a-f][\da-f])+/gi, decodeEscapes);
}
