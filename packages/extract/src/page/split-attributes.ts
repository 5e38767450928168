import { fromRaw } from "../charset/raw-text";
import { DOUBLE_QUOTE, EQUALS, isSpace, SINGLE_QUOTE, SLASH } from "./char-codes";

const MAX_ATTRIBUTES = 200;

/** Lower-case names and raw values in turn, from the raw text of a start tag after its name. */
export function splitAttributes(source: string): string[] {
  const attributes: string[] = [];
  for (let at = 0; at < source.length && attributes.length < 2 * MAX_ATTRIBUTES; ) {
    const code = source.charCodeAt(at);
    if (code === SLASH || isSpace(code)) {
      at++;
      continue;
    }
    const nameEnd = endOfName(source, at + 1);
    attributes.push(nameOf(source.slice(at, nameEnd)));
    at = afterSpaces(source, nameEnd);
    if (codeAt(source, at) !== EQUALS) {
      attributes.push("");
      continue;
    }
    at = afterSpaces(source, at + 1);
    const quote = codeAt(source, at);
    const isQuoted = quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE;
    const valueEnd = isQuoted ? endOfQuoted(source, at) : endOfWord(source, at);
    attributes.push(source.slice(isQuoted ? at + 1 : at, valueEnd));
    at = valueEnd + 1;
  }
  return attributes;
}

function nameOf(raw: string): string {
  for (let at = 0; at < raw.length; at++) {
    const code = raw.charCodeAt(at);
    if (code > 122 || (code >= 65 && code <= 90)) return fromRaw(raw).toLowerCase();
  }
  return raw;
}

/** Reading past the end would make V8 drop this file's optimised code. */
function codeAt(source: string, at: number): number {
  return at < source.length ? source.charCodeAt(at) : -1;
}

function endOfName(source: string, start: number): number {
  for (let at = start; at < source.length; at++) {
    const code = source.charCodeAt(at);
    if (code === EQUALS || code === SLASH || isSpace(code)) return at;
  }
  return source.length;
}

function endOfQuoted(source: string, quoteAt: number): number {
  const end = source.indexOf(source.charAt(quoteAt), quoteAt + 1);
  return end < 0 ? source.length : end;
}

function endOfWord(source: string, start: number): number {
  let at = start;
  while (at < source.length && !isSpace(source.charCodeAt(at))) at++;
  return at;
}

function afterSpaces(source: string, start: number): number {
  let at = start;
  while (isSpace(codeAt(source, at))) at++;
  return at;
}
