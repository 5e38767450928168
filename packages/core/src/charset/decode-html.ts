import { isUtf8 } from "node:buffer";
import { Sniffer } from "encoding-sniffer/sniffer";
import iconv from "iconv-lite";

/** The standard's prescan stops at 1,024 bytes, but a browser also obeys a later declaration by starting again. */
const SNIFF_BYTES = 65_536;
const UNDECLARED = "undeclared";

/** Decodes by the byte-order mark, then the header, then the page's own declaration, then the bytes themselves. */
export function decodeHtml(body: Uint8Array, contentType: string | null): { text: string; encoding: string } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  const label = /charset\s*=\s*["']?\s*([\w:.-]+)/i.exec(contentType ?? "")?.[1];
  const sniffer = new Sniffer({
    maxBytes: SNIFF_BYTES,
    defaultEncoding: UNDECLARED,
    transportLayerEncodingLabel: label,
  });
  sniffer.write(bytes);
  const declared = sniffer.encoding.toLowerCase();
  const encoding = declared === "utf-8" || iconv.encodingExists(declared) ? declared : undeclaredEncoding(bytes);
  if (encoding === "utf-8") return { text: new TextDecoder().decode(bytes), encoding };
  return { text: iconv.decode(bytes, encoding), encoding };
}

function undeclaredEncoding(bytes: Buffer): string {
  // A body that was cut short may end inside a character.
  const lastLead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc2);
  const whole = lastLead < 0 ? bytes : bytes.subarray(0, Math.max(0, bytes.length - 3) + lastLead);
  if (isUtf8(bytes) || isUtf8(whole)) return "utf-8";
  return looksCyrillic(bytes) ? "windows-1251" : "windows-1252";
}

/** Cyrillic words are whole runs of high bytes, where western languages have single accented letters. */
function looksCyrillic(bytes: Buffer): boolean {
  let letters = 0;
  let inRuns = 0;
  let run = 0;
  for (const byte of bytes) {
    run = byte >= 0xc0 ? run + 1 : 0;
    if (run > 0) letters++;
    if (run > 2) inRuns++;
  }
  return inRuns > 8 && inRuns > letters / 3;
}
