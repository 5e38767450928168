import { decodeEntry, type Span } from "./entry";
import { spareName, startOf } from "./layout";

function entryAt(bytes: Buffer, { offset, length }: Span) {
  try {
    const entry = decodeEntry(bytes.subarray(offset, offset + length));
    return offset >= 0 && entry.length === length ? entry : null;
  } catch {
    return null;
  }
}

export function isWholeSpare(name: string, bytes: Buffer): boolean {
  return name.endsWith(".ref") && entryAt(bytes, { offset: 0, length: bytes.length }) !== null;
}

/** Tells by checksums, without decompressing, whether a capture could be read from this copy of a segment. */
export function entryChecker(segment: string, bytes: Buffer, wholeSpares: ReadonlySet<string>) {
  const find = ({ offset, length }: Span) => entryAt(bytes, { offset: offset - startOf(segment), length });
  return (span: Span): boolean => {
    const entry = find(span);
    if (!entry?.reference) return entry !== null;
    return wholeSpares.has(spareName(segment, entry.reference.offset)) || find(entry.reference) !== null;
  };
}
