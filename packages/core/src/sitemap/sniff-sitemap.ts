import { constants, gunzipSync } from "node:zlib";
import { encodingByMark } from "@crawldeck/model/encoding-by-mark";

const HEAD_BYTES = 16 * 1024;
// Deflate expands at most about a thousandfold, which bounds the work on a hostile file.
const GZIP_HEAD_BYTES = 4096;
const PROLOG = /\s+|<\?[^>]*>|<!--.*?-->|<!doctype[^>[]*(?:\[[^\]]*\]\s*)?>/isy;
const ROOT = /^<(?:[\w.-]+:)?(?:urlset|sitemapindex|rss|feed|rdf)[\s/>]/i;

export interface SitemapFormat {
  syntax: "xml" | "text";
  encoding: string;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** How a sitemap is written, judged by its first bytes, or null for anything else. */
export function sniffSitemap(body: Uint8Array): SitemapFormat | null {
  const bytes = headOf(body);
  const encoding = encodingByMark(bytes);
  const head = new TextDecoder(encoding).decode(bytes).trimStart();
  if (hasSitemapRoot(head) || hasSitemapRoot(afterWarnings(head))) {
    return { syntax: "xml", encoding: encoding === "utf-8" && bytes[0] !== 0xef ? declaredEncoding(head) : encoding };
  }
  return isUrlList(head) ? { syntax: "text", encoding } : null;
}

function headOf(body: Uint8Array): Uint8Array {
  if (!isGzip(body)) return body.subarray(0, HEAD_BYTES);
  try {
    const head = gunzipSync(body.subarray(0, GZIP_HEAD_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    return head.subarray(0, HEAD_BYTES);
  } catch {
    return new Uint8Array();
  }
}

function hasSitemapRoot(head: string): boolean {
  let start = 0;
  PROLOG.lastIndex = 0;
  while (PROLOG.test(head)) start = PROLOG.lastIndex;
  return ROOT.test(head.slice(start));
}

/** PHP prints its warnings ahead of the document. An HTML page that quotes a sitemap is not one. */
function afterWarnings(head: string): string {
  const start = head.indexOf("<?xml");
  if (start === -1 || /<(?:!doctype|html|head|body|script|textarea|pre)\b/i.test(head.slice(0, start))) return "";
  return head.slice(start);
}

function declaredEncoding(head: string): string {
  const label = /^<\?xml[^>]{0,100}encoding=["']([\w-]+)/.exec(head)?.[1];
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return encoding.startsWith("utf-16") ? "utf-8" : encoding;
  } catch {
    return "utf-8";
  }
}

function isUrlList(head: string): boolean {
  if (head.startsWith("<")) return false;
  const lines = head.split(/[\r\n]+/).filter((line) => /^\s*[^\s#]/.test(line));
  const urls = lines.filter((line) => /^https?:\/\/[^\s<>"]+$/i.test(line.trim()));
  return urls.length > 0 && urls.length * 2 >= lines.length;
}
