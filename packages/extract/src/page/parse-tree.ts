import { GREATER, isSpace, LOWER_CASE, SLASH } from "./char-codes";
import { OPAQUE_ENDS } from "./nesting";
import type { Tree } from "./tree";
import { TreeBuilder } from "./tree-builder";

/** All of a tag after its name. Every part is optional, so it never backtracks. */
const ATTRIBUTES = /(?:[^>=]+|=[\t-\r ]*(?:"[^"]*"?|'[^']*'?|[^\t-\r >]*)){0,2000}[^>]*/y;
const COMMENT = /<!--(?:-?>|[\s\S]*?(?:--!?>|$))|<[!?/][^>]*>?/y;
/** Real pages have a few thousand nodes. Past this many, memory is bounded by keeping only scripts and the page's end. */
const MAX_NODES = 300_000;
const KEPT_TAIL = 300_000;

/**
 * The one pass over a page, given as raw text. It builds the tree that htmlparser2 would, but crosses attributes, scripts and drawings
 * with native searches and splits attributes only when they are read, which is about twice as fast.
 */
export function parseTree(html: string): Tree {
  const builder = new TreeBuilder(html);
  let textStart = 0;
  let skipsDrawings = true;
  for (let start = html.indexOf("<"); start >= 0; start = html.indexOf("<", Math.max(start + 1, textStart))) {
    const isClosing = html.charCodeAt(start + 1) === SLASH;
    const nameStart = start + (isClosing ? 2 : 1);
    const nameEnd = endOfName(html, nameStart);
    const end = nameEnd < 0 ? endOf(COMMENT, html, start) : endOfTag(html, nameEnd);
    if (end < 0) continue;
    const isKept = builder.nodeCount < MAX_NODES || start > html.length - KEPT_TAIL;
    if (start > textStart && isKept) builder.text(textStart, start);
    textStart = end;
    // A tag that the end of the page cuts short is dropped, as a browser drops it.
    if (nameEnd < 0 || end > html.length) continue;
    const name = html.slice(nameStart, nameEnd);
    if (isClosing) {
      builder.close(name, end);
      continue;
    }
    if (!isKept && !/^(script|style)$/i.test(name)) continue;
    const element = builder.open(name, html.slice(nameEnd, end - 1), start, end);
    const ending = OPAQUE_ENDS.get(element.tag);
    if (!ending) continue;
    const isDrawing = element.tag === "svg";
    if (isDrawing && html.charCodeAt(end - 2) === SLASH) builder.close(name, end);
    else if (!isDrawing || skipsDrawings) {
      ending.lastIndex = end;
      const contentEnd = ending.exec(html)?.index;
      if (contentEnd === undefined && isDrawing) skipsDrawings = false;
      else textStart = contentEnd ?? html.length;
      if (!isDrawing) element.rawSource = html.slice(end, textStart);
    }
  }
  if (textStart < html.length) builder.text(textStart, html.length);
  return builder.finish();
}

/** -1 where no tag's name begins. */
function endOfName(html: string, start: number): number {
  const initial = html.charCodeAt(start) | LOWER_CASE;
  if (initial < 97 || initial > 122) return -1;
  let end = start + 1;
  while (end < html.length && !endsName(html.charCodeAt(end))) end++;
  return end;
}

function endsName(code: number): boolean {
  return code === GREATER || code === SLASH || isSpace(code);
}

function endOfTag(html: string, nameEnd: number): number {
  return (html.charCodeAt(nameEnd) === GREATER ? nameEnd : endOf(ATTRIBUTES, html, nameEnd)) + 1;
}

function endOf(pattern: RegExp, html: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(html) ? pattern.lastIndex : -1;
}
