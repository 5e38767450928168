// Raw text is UTF-8 held as one character for each byte. Markup is ASCII, so attributes and scripts are searched in this
// form, which takes half the memory of decoded text and no time to make. Only what is read gets decoded.
// In patterns for raw text, \s is wrong: it matches the byte A0, which is part of many characters.
import { isUtf8, transcode } from "node:buffer";

const NOT_ASCII = /[\x80-\xff]/;
/** From about this length on, converting in two steps is faster than V8's decoder. */
const LONG = 2000;

export function toRaw(text: string): string {
  return Buffer.from(text).toString("latin1");
}

export function fromRaw(raw: string): string {
  return NOT_ASCII.test(raw) ? decodeUtf8(Buffer.from(raw, "latin1")) : raw;
}

export function decodeUtf8(bytes: Buffer): string {
  return bytes.length > LONG && isUtf8(bytes)
    ? transcode(bytes, "utf8", "utf16le").toString("utf16le")
    : bytes.toString();
}

const BLOCK_BITS = 13;

/**
 * A page's UTF-8, of which any stretch can be had as raw text. One string for the whole page would be mapped afresh
 * from the system each time, so stretches are cut from small blocks.
 */
export class RawText {
  private block = "";
  private blockAt = -1;

  constructor(readonly bytes: Buffer) {}

  slice(start: number, end: number): string {
    const blockAt = start >> BLOCK_BITS;
    const offset = blockAt << BLOCK_BITS;
    if (end >> BLOCK_BITS !== blockAt) return this.bytes.toString("latin1", start, end);
    if (blockAt !== this.blockAt) {
      this.block = this.bytes.toString("latin1", offset, offset + (1 << BLOCK_BITS));
      this.blockAt = blockAt;
    }
    return this.block.slice(start - offset, end - offset);
  }
}
