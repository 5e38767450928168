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
const SMALL_H = 104;

/** Finds where the pieces of markup end, in a page's bytes. A piece that is cut short ends with the page. */
export class TagScanner {
  /** Those of the last tag that `endOfAttributes` crossed. */
  cues = 0;

  /** V8 counts a buffer's length in floating point. */
  readonly length: number;

  constructor(private readonly bytes: Buffer) {
    this.length = bytes.length | 0;
  }

  /** The place of the next such byte, or the page's end. */
  find(code: number, from: number): number {
    const { bytes } = this;
    const limit = Math.min(this.length, from + NEAR);
    for (let at = from; at < limit; at++) if (bytes[at] === code) return at;
    return this.findFar(code, limit);
  }

  /** -1 where no tag's name begins. */
  endOfName(start: number): number {
    const { bytes, length } = this;
    const initial = start < length ? (bytes[start] as number) | LOWER_CASE : 0;
    if (initial < 97 || initial > 122) return -1;
    let end = start + 1;
    while (end < length && !endsName(bytes[end] as number)) end++;
    return end;
  }

  /** The place of the tag's closing bracket. */
  endOfAttributes(nameEnd: number): number {
    const { bytes, length } = this;
    const table = CUES_BY_HASH;
    this.cues = 0;
    let hash = 0;
    let at = nameEnd;
    while (at < length && bytes[at] !== GREATER) {
      const byte = bytes[at++] as number;
      hash = rolled(hash, byte);
      this.cues |= table[hash] as number;
      if (byte === EQUALS) at = this.endOfValue(at);
    }
    return at;
  }

  private endOfValue(from: number): number {
    const { bytes, length } = this;
    const table = CUES_BY_HASH;
    let at = from;
    while (at < length && isSpace(bytes[at] as number)) at++;
    if (at + 1 >= length) return at;
    const quote = bytes[at] as number;
    const isQuoted = quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE;
    if (isQuoted) at++;
    const first = bytes[at] as number;
    let cues = (first | LOWER_CASE) === OPEN_BRACE ? CUE.json : 0;
    let hash = 0;
    // Addresses and JSON are long, and name nothing.
    if (isQuoted && (first === SLASH || first === OPEN_BRACE || (first === SMALL_H && this.spells("http", at))))
      at = this.findFar(quote, at);
    for (; at < length; at++) {
      const byte = bytes[at] as number;
      if (isQuoted ? byte === quote : byte === GREATER || isSpace(byte)) break;
      hash = rolled(hash, byte);
      cues |= table[hash] as number;
    }
    this.cues |= cues;
    return isQuoted && at < length ? at + 1 : at;
  }

  private findFar(code: number, from: number): number {
    const found = this.bytes.indexOf(code, from);
    return found < 0 ? this.length : found;
  }

  /** The end of a comment, a doctype or the like, or -1 where the bracket at `start` is only text. */
  endOfComment(start: number): number {
    const mark = this.byteAt(start + 1);
    if (mark !== BANG && mark !== QUESTION_MARK && mark !== SLASH) return -1;
    const isComment = mark === BANG && this.hasDashes(start + 2);
    const { length } = this;
    let at = this.find(GREATER, start);
    while (isComment && at < length && !this.endsComment(at, start)) at = this.find(GREATER, at + 1);
    return Math.min(at + 1, length);
  }

  /** The place of the next end tag of this name, or -1. */
  findEndTag(tag: string, from: number): number {
    for (let at = this.find(LESS, from); at < this.length; at = this.find(LESS, at + 1)) {
      if (this.byteAt(at + 1) === SLASH && this.spells(tag, at + 2) && endsName(this.byteAt(at + 2 + tag.length)))
        return at;
    }
    return -1;
  }

  /** Reading past the end would make V8 drop this file's optimised code. */
  byteAt(at: number): number {
    return at < this.length ? (this.bytes[at] as number) : -1;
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
