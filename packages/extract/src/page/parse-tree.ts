import { RawText } from "../charset/raw-text";
import { LESS, SLASH } from "./char-codes";
import { TagScanner } from "./tag-scanner";
import type { Tree } from "./tree";
import { TreeBuilder } from "./tree-builder";

/** Real pages have a few thousand nodes. Past this many, memory is bounded by keeping only scripts and the page's end. */
const MAX_NODES = 300_000;
const KEPT_TAIL = 300_000;

/**
 * The one pass over a page, given as UTF-8. It builds the tree that htmlparser2 would, but crosses scripts and drawings
 * with native searches, and splits attributes only when they are read.
 */
export function parseTree(bytes: Buffer): Tree {
  const html = new RawText(bytes);
  const builder = new TreeBuilder(html);
  readMarkup(html, new TagScanner(bytes), builder);
  return builder.finish();
}

function readMarkup(html: RawText, scanner: TagScanner, builder: TreeBuilder): void {
  const { length } = scanner;
  let textStart = 0;
  let skipsDrawings = true;
  for (let start = scanner.find(LESS, 0); start < length; start = scanner.find(LESS, Math.max(start + 1, textStart))) {
    const isClosing = scanner.byteAt(start + 1) === SLASH;
    const nameStart = start + (isClosing ? 2 : 1);
    const nameEnd = scanner.endOfName(nameStart);
    const end = nameEnd < 0 ? scanner.endOfComment(start) : scanner.endOfAttributes(nameEnd) + 1;
    if (end < 0) continue;
    const isKept = builder.nodeCount < MAX_NODES || start > length - KEPT_TAIL;
    if (start > textStart && isKept) builder.text(textStart, start);
    textStart = end;
    // A tag that the end of the page cuts short is dropped, as a browser drops it.
    if (nameEnd < 0 || end > length) continue;
    if (!isKept && !isClosing && !/^(script|style)$/i.test(html.slice(nameStart, nameEnd))) continue;
    const kind = builder.kindAt(nameStart, nameEnd);
    if (isClosing) {
      builder.close(kind, end);
      continue;
    }
    const element = builder.open(kind, html.slice(nameEnd, end - 1), scanner.cues, start, end);
    if (!kind.isOpaque) continue;
    const isDrawing = kind.tag === "svg";
    if (isDrawing && scanner.byteAt(end - 2) === SLASH) builder.close(kind, end);
    else if (!isDrawing || skipsDrawings) {
      const contentEnd = scanner.findEndTag(kind.tag, end);
      if (contentEnd < 0 && isDrawing) skipsDrawings = false;
      else textStart = contentEnd < 0 ? length : contentEnd;
      if (!isDrawing) element.content = html.bytes.subarray(end, textStart);
    }
  }
  if (textStart < length) builder.text(textStart, length);
}
