import { isUtf8 } from "node:buffer";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";
import iconv from "iconv-lite";
import { detect } from "jschardet";
import { decodeUtf8 } from "./raw-text";

/** The standard's prescan stops at 1,024 bytes, but a browser also obeys a later declaration by starting again. */
const SNIFF_BYTES = 65_536;
const SNIFF_STEP = 1024;
const SAMPLE_BYTES = 16_384;
/** The web's legacy defaults, by locale. cp932 and cp949 are what browsers mean by Shift_JIS and EUC-KR. */
const LEGACY_ENCODINGS = [
  ..."cp932 euc-jp gb18030 big5 cp949 cp874 iso-8859-2".split(" "),
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`),
];
/** A few signs, such as £ and €, fit many encodings about equally badly. */
const LEAST_CONFIDENCE = 0.1;

/** Decodes by the byte-order mark, then the header, then the page's own declaration, then the bytes themselves. */
export function decodeHtml(body: Uint8Array, contentType: string | null): { text: string; encoding: string } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  const encoding = encodingOf(bytes, contentType);
  return { text: decode(bytes, encoding), encoding };
}

/** The same as UTF-8, for the parser. It may share the body's memory. */
export function utf8Of(body: Uint8Array, contentType: string | null): { bytes: Buffer; encoding: string } {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  const encoding = encodingOf(bytes, contentType);
  return { bytes: encoding === "utf-8" ? withoutMark(bytes) : Buffer.from(decode(bytes, encoding)), encoding };
}

function encodingOf(bytes: Buffer, contentType: string | null): string {
  const label = /charset\s*=\s*["']?\s*([\w:.-]+)/i.exec(contentType ?? "")?.[1];
  // Only a byte-order mark overrules the header, so the page need not be searched when that names an encoding.
  return sniff(bytes, 3, label) ?? sniff(bytes, SNIFF_BYTES) ?? undeclaredEncoding(bytes);
}

function sniff(bytes: Buffer, maxBytes: number, transportLayerEncodingLabel?: string): string | null {
  const sniffer = new Sniffer({ maxBytes, transportLayerEncodingLabel });
  // Nothing later can overrule a page's first declaration, but the sniffer would read on.
  const end = Math.min(bytes.length, maxBytes);
  for (let at = 0; at < end && sniffer.resultType !== ResultType.META_TAG; at += SNIFF_STEP)
    sniffer.write(bytes.subarray(at, at + SNIFF_STEP));
  const encoding = sniffer.encoding.toLowerCase();
  const isReadable = encoding === "iso-2022-jp" || iconv.encodingExists(encoding);
  return sniffer.resultType !== ResultType.DEFAULT && isReadable ? encoding : null;
}

function decode(bytes: Buffer, encoding: string): string {
  if (encoding === "utf-8") return decodeUtf8(withoutMark(bytes));
  // Node's own decoder reads windows-1252 as Latin-1 in some versions, and iconv-lite lacks ISO-2022-JP.
  return encoding === "iso-2022-jp" ? new TextDecoder(encoding).decode(bytes) : iconv.decode(bytes, encoding);
}

function withoutMark(bytes: Buffer): Buffer {
  return bytes.toString("latin1", 0, 3) === "\xef\xbb\xbf" ? bytes.subarray(3) : bytes;
}

function undeclaredEncoding(bytes: Buffer): string {
  // A body that was cut short may end inside a character.
  const lastLead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc2);
  const whole = lastLead < 0 ? bytes : bytes.subarray(0, Math.max(0, bytes.length - 3) + lastLead);
  if (isUtf8(bytes) || isUtf8(whole)) return "utf-8";
  // Markup and scripts would pass for English and outweigh the text, so only the stretches beyond ASCII are shown.
  const text = bytes
    .toString("latin1")
    .split(/[<>"\n]/)
    .filter((stretch) => /[\x80-\xff]/.test(stretch));
  const sample = Buffer.from(text.join(" ").slice(0, SAMPLE_BYTES), "latin1");
  const { encoding, confidence } = detect(sample, { detectEncodings: LEGACY_ENCODINGS });
  return encoding && confidence >= LEAST_CONFIDENCE ? encoding.toLowerCase() : "windows-1252";
}
