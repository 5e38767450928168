import {
  BANG,
  DASH,
  DOUBLE_QUOTE,
  EQUALS,
  GREATER,
  isSpace,
  LESS,
  LOWER_CASE,
  OPEN_BRACE,
  QUESTION_MARK,
  SINGLE_QUOTE,
  SLASH,
} from "./char-codes";
import { CUE, CUES_BY_HASH, rolled } from "./cues";

/** Beyond this many bytes, a native search repays its call. */
const NEAR = 48;

/** Finds where the pieces of markup end, in a page's bytes. A piece that is cut short ends with the page. */
export class TagScanner {
  /** Those of the last tag that `endOfAttributes` crossed. */
  cues = 0;

  constructor(private readonly bytes: Buffer) {}

  /** The place of the next such byte, or the page's end. */
  find(code: number, from: number): number {
    const { bytes } = this;
    const limit = Math.min(bytes.length, from + NEAR);
    for (let at = from; at < limit; at++) if (bytes[at] === code) return at;
    const found = bytes.indexOf(code, limit);
    return found < 0 ? bytes.length : found;
  }

  /** -1 where no tag's name begins. */
  endOfName(start: number): number {
    const { bytes } = this;
    const initial = this.byteAt(start) | LOWER_CASE;
    if (initial < 97 || initial > 122) return -1;
    let end = start + 1;
    while (end < bytes.length && !endsName(bytes[end] as number)) end++;
    return end;
  }

  /** The place of the tag's closing bracket. */
  endOfAttributes(nameEnd: number): number {
    const { bytes } = this;
    const { length } = bytes;
    const table = CUES_BY_HASH;
    let cues = 0;
    let hash = 0;
    let at = nameEnd;
    let isInWord = false;
    while (at < length) {
      let byte = bytes[at] as number;
      if (byte === GREATER) break;
      hash = rolled(hash, byte);
      cues |= table[hash] as number;
      at++;
      if (isInWord) isInWord = !isSpace(byte);
      else if (byte === EQUALS) {
        while (isSpace(this.byteAt(at))) at++;
        const quote = this.byteAt(at);
        isInWord = quote !== DOUBLE_QUOTE && quote !== SINGLE_QUOTE;
        if (!isInWord) at++;
        if ((this.byteAt(at) | LOWER_CASE) === OPEN_BRACE) cues |= CUE.json;
        if (isInWord) continue;
        for (hash = 0; at < length; ) {
          byte = bytes[at++] as number;
          if (byte === quote) break;
          hash = rolled(hash, byte);
          cues |= table[hash] as number;
        }
      }
    }
    this.cues = cues;
    return at;
  }

  /** The end of a comment, a doctype or the like, or -1 where the bracket at `start` is only text. */
  endOfComment(start: number): number {
    const mark = this.byteAt(start + 1);
    if (mark !== BANG && mark !== QUESTION_MARK && mark !== SLASH) return -1;
    const isComment = mark === BANG && this.hasDashes(start + 2);
    const { length } = this.bytes;
    let at = this.find(GREATER, start);
    while (isComment && at < length && !this.endsComment(at, start)) at = this.find(GREATER, at + 1);
    return Math.min(at + 1, length);
  }

  /** The place of the next end tag of this name, or -1. */
  findEndTag(tag: string, from: number): number {
    for (let at = this.find(LESS, from); at < this.bytes.length; at = this.find(LESS, at + 1)) {
      if (this.byteAt(at + 1) === SLASH && this.spells(tag, at + 2) && endsName(this.byteAt(at + 2 + tag.length)))
        return at;
    }
    return -1;
  }

  /** Reading past the end would make V8 drop this file's optimised code. */
  byteAt(at: number): number {
    return at < this.bytes.length ? (this.bytes[at] as number) : -1;
  }

  private spells(letters: string, start: number): boolean {
    for (let at = 0; at < letters.length; at++)
      if ((this.byteAt(start + at) | LOWER_CASE) !== letters.charCodeAt(at)) return false;
    return true;
  }

  private endsComment(at: number, start: number): boolean {
    return this.hasDashes(at - 2) || (at >= start + 7 && this.byteAt(at - 1) === BANG && this.hasDashes(at - 3));
  }

  private hasDashes(at: number): boolean {
    return this.byteAt(at) === DASH && this.byteAt(at + 1) === DASH;
  }
}

function endsName(code: number): boolean {
  return code === GREATER || code === SLASH || isSpace(code);
}
