export interface FormattedLine {
  /** Kept apart from the text, so that a new wrapper does not change every line inside it. */
  depth: number;
  text: string;
}

const TOKEN = /<!--[\s\S]*?(?:-->|$)|(<(script|style)\b[^>]*>)([\s\S]*?)(?=<\/\2|$)|<[a-z/!?][^>]*>?|[^<]+|</gi;
const CODE_PIECE = /"(?:[^"\\\n]|\\.){0,2000}"|[{}[\],;\n]|[^"{}[\],;\n]+|"/g;
const VOID_TAG = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const LONGEST_LINE = 400;
const LONGEST_JOINED = 200;
const DEEPEST = 200;

/** One tag, text or JSON member to a line, however the page was laid out. It only breaks lines and trims space. */
export function formatHtml(html: string): FormattedLine[] {
  const lines: FormattedLine[] = [];
  const open: { tag: string; line: number }[] = [];
  const add = (text: string, deeper = 0) => {
    const tidy = text.replace(/\s+/g, " ").trim();
    for (let at = 0; at < tidy.length; at += LONGEST_LINE) {
      lines.push({ depth: open.length + deeper, text: tidy.slice(at, at + LONGEST_LINE) });
    }
  };

  for (const [token, codeTag, , code] of html.matchAll(TOKEN)) {
    const [, slash, name] = /^<(\/?)([a-z][^\s/>]*)/i.exec(token) ?? [];
    const tag = name?.toLowerCase();
    const closes = slash ? open.findLastIndex((each) => each.tag === tag) : -1;
    const [closed] = closes < 0 ? [] : open.splice(closes);
    const line = lines.length;
    add(codeTag ?? token);
    if (closed) joinShortElement(lines, closed.line);
    const opens = tag && !slash && !VOID_TAG.test(tag) && !(codeTag ?? token).endsWith("/>");
    if (opens && open.length < DEEPEST) open.push({ tag, line });
    if (code) breakCode(code, add);
  }
  return lines;
}

/** `<b>`, `19.90` and `</b>` read better as one line. */
function joinShortElement(lines: FormattedLine[], start: number): void {
  if (lines.length - start > 3 || (lines.length - start === 3 && lines[start + 1]?.text.startsWith("<"))) return;
  const own = lines.slice(start);
  const text = own.map((line) => line.text).join("");
  if (own[0] && text.length <= LONGEST_JOINED) lines.splice(start, own.length, { depth: own[0].depth, text });
}

function breakCode(code: string, add: (text: string, deeper: number) => void): void {
  let depth = 0;
  let line = "";
  const end = () => {
    add(line, depth);
    line = "";
  };
  for (const [piece] of code.matchAll(CODE_PIECE)) {
    if (piece === "}" || piece === "]") {
      end();
      depth = Math.max(0, depth - 1);
    }
    line += piece;
    if (piece.length === 1 && "{[,;\n".includes(piece)) end();
    if (piece === "{" || piece === "[") depth += 1;
  }
  end();
}
