import { isUtf8 } from "node:buffer";

/** WARC records and HTTP messages both open with one line, then named fields, then an empty line. */
export interface Head {
  firstLine: string;
  /** By lower-case name. The values of a repeated field are joined with commas. */
  fields: Map<string, string>;
  /** In bytes, with the empty line. */
  length: number;
}

export const MAX_HEAD_BYTES = 2 ** 20;

/** Gives null when `bytes` hold no whole head. Bare line feeds and folded lines are accepted. */
export function parseHead(bytes: Buffer): Head | null {
  const lines: string[] = [];
  for (let start = 0; start < MAX_HEAD_BYTES; ) {
    const end = bytes.indexOf("\n", start);
    if (end < 0) break;
    const raw = bytes.subarray(start, end);
    const line = raw.toString(isUtf8(raw) ? "utf8" : "latin1").replace(/\r$/, "");
    start = end + 1;
    if (line === "") return { firstLine: lines[0] ?? "", fields: fieldsOf(lines.slice(1)), length: start };
    lines.push(/^[ \t]/.test(line) ? `${lines.pop() ?? ""} ${line.trim()}` : line);
  }
  return null;
}

function fieldsOf(lines: readonly string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(":");
    if (colon < 1) continue;
    const name = line.slice(0, colon).trim().toLowerCase();
    const value = line.slice(colon + 1).trim();
    const earlier = fields.get(name);
    fields.set(name, earlier === undefined || earlier === value ? value : `${earlier}, ${value}`);
  }
  return fields;
}

/** No name or value can break out of its line, whatever a shop sent. */
export function formatHead(firstLine: string, fields: Record<string, string>): Buffer {
  const lines = Object.entries(fields)
    .filter(([name]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name))
    .map(([name, value]) => `${name}: ${value.replace(/[\r\n\0]+/g, " ")}`);
  return Buffer.from([firstLine, ...lines, "", ""].join("\r\n"));
}
