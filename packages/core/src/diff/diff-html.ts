import type { DiffLine, DiffRow, HtmlDiff } from "@crawldeck/model/html-diff";
import { diffWordsWithSpace } from "diff";
import { type FormattedLine, formatHtml } from "./format-html";
import { matchLines } from "./match-lines";

export interface DiffView {
  from?: number;
  unfold?: readonly number[];
}

const CONTEXT = 3;
const UNFOLDED_AT_ONCE = 50;
const ROWS_AT_ONCE = 500;

/** Indexes into the two formatted pages; -1 where a side has no line. */
interface Pair {
  left: number;
  right: number;
  isSame: boolean;
}

/** Two pages side by side, formatted, with what is unchanged folded away. */
export function diffHtml(beforeHtml: string, afterHtml: string, { from = 0, unfold = [] }: DiffView = {}): HtmlDiff {
  const [before, after] = [formatHtml(beforeHtml), formatHtml(afterHtml)];
  const pairs = pairLines(before, after);
  const isShown = new Uint8Array(pairs.length);
  for (const [at, { isSame }] of pairs.entries()) {
    if (!isSame) isShown.fill(1, Math.max(0, at - CONTEXT), at + CONTEXT + 1);
  }
  // A fold takes a row itself, so a few lines between two changes are shown instead.
  for (let at = 0, last = -1; at < pairs.length; at++) {
    if (!isShown[at]) continue;
    if (at - last <= CONTEXT + 1) isShown.fill(1, last + 1, at);
    last = at;
  }
  for (const id of unfold) isShown.fill(1, id, id + UNFOLDED_AT_ONCE);

  const rows: DiffRow[] = [];
  let at = from;
  for (let pair = pairs[at]; pair && rows.length < ROWS_AT_ONCE; pair = pairs[++at]) {
    const last = rows.at(-1);
    if (isShown[at]) rows.push(rowOf(pair, before[pair.left], after[pair.right]));
    else if (last?.kind === "fold") last.lines += 1;
    else rows.push({ kind: "fold", id: at, lines: 1 });
  }
  const same = pairs.filter(({ isSame }) => isSame).length;
  return { rows, removed: before.length - same, added: after.length - same, next: at < pairs.length ? at : null };
}

function pairLines(before: FormattedLine[], after: FormattedLine[]): Pair[] {
  const textsOf = (lines: FormattedLine[]) => lines.map(({ text }) => text);
  const pairs: Pair[] = [];
  let [left, right] = [0, 0];
  const changedUpTo = (leftEnd: number, rightEnd: number) => {
    while (left < leftEnd || right < rightEnd) {
      pairs.push({ left: left < leftEnd ? left++ : -1, right: right < rightEnd ? right++ : -1, isSame: false });
    }
  };
  for (const match of matchLines(textsOf(before), textsOf(after))) {
    changedUpTo(...match);
    pairs.push({ left: left++, right: right++, isSame: true });
  }
  changedUpTo(before.length, after.length);
  return pairs;
}

function rowOf({ left, right, isSame }: Pair, before?: FormattedLine, after?: FormattedLine): DiffRow {
  const words = !isSame && before && after && diffWordsWithSpace(before.text, after.text, { maxEditLength: 16 });
  const sideOf = (line: FormattedLine | undefined, index: number, other: "added" | "removed"): DiffLine | null => {
    if (!line) return null;
    const own = words ? words.filter((word) => !word[other]) : [{ value: line.text, added: false, removed: false }];
    const parts = own.map(({ value, added, removed }) => ({ text: value, isChanged: added || removed }));
    return { number: index + 1, depth: line.depth, parts };
  };
  return {
    kind: isSame ? "same" : "changed",
    before: sideOf(before, left, "added"),
    after: sideOf(after, right, "removed"),
  };
}
