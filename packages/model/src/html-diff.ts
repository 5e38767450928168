export interface DiffLine {
  /** In the formatted page, from 1. */
  number: number;
  depth: number;
  /** Untrusted HTML: show it as text. */
  parts: { text: string; isChanged: boolean }[];
}

export type DiffRow =
  | { kind: "same" | "changed"; before: DiffLine | null; after: DiffLine | null }
  /** Unchanged lines. Passing `id` in `unfold` shows the next of them. */
  | { kind: "fold"; id: number; lines: number };

export interface HtmlDiff {
  rows: DiffRow[];
  removed: number;
  added: number;
  /** The `from` that gives the following rows, or null at the end. */
  next: number | null;
}
