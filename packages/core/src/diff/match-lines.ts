import { diffArrays } from "diff";

/** The index of a line in the old text, and of an equal line in the new one. */
export type Match = readonly [number, number];

/** A stretch that needs more edits than this is shown as replaced whole. */
const MOST_EDITS = 300;

/**
 * Equal lines, in order. Myers' algorithm alone is quadratic in the edits, which a redesign of a large page
 * makes many, so it runs only between lines that occur once in each text, as in a patience diff.
 */
export function matchLines(before: readonly string[], after: readonly string[]): Match[] {
  const matches: Match[] = [];
  let [left, right] = [0, 0];
  for (const [leftEnd, rightEnd] of [...longestRising(uniquePairs(before, after)), [before.length, after.length]]) {
    for (const [i, j] of matchStretch(before.slice(left, leftEnd), after.slice(right, rightEnd))) {
      matches.push([left + i, right + j]);
    }
    if (leftEnd < before.length) matches.push([leftEnd, rightEnd]);
    [left, right] = [leftEnd + 1, rightEnd + 1];
  }
  return matches;
}

function* matchStretch(before: string[], after: string[]): Generator<Match> {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  for (; head < shorter && before[head] === after[head]; head++) yield [head, head];
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const middleOf = (lines: string[]) => lines.slice(head, lines.length - tail);
  const parts = head + tail < shorter && diffArrays(middleOf(before), middleOf(after), { maxEditLength: MOST_EDITS });
  let [left, right] = [head, head];
  for (const { added, removed, count } of parts || []) {
    if (!added && !removed) for (let n = 0; n < count; n++) yield [left + n, right + n];
    if (!added) left += count;
    if (!removed) right += count;
  }
  for (; tail > 0; tail--) yield [before.length - tail, after.length - tail];
}

function uniquePairs(before: readonly string[], after: readonly string[]): Match[] {
  const inAfter = placesOf(after);
  return [...placesOf(before)].flatMap(([line, left]): Match[] => {
    const right = inAfter.get(line) ?? null;
    return left === null || right === null ? [] : [[left, right]];
  });
}

/** Null for a line that occurs more than once. */
function placesOf(lines: readonly string[]): Map<string, number | null> {
  const places = new Map<string, number | null>();
  for (const [index, line] of lines.entries()) places.set(line, places.has(line) ? null : index);
  return places;
}

function longestRising(pairs: readonly Match[]): Match[] {
  type Chain = { pair: Match; previous: Chain | undefined };
  const ends: Chain[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    ends[low] = { pair, previous: ends[low - 1] };
  }
  const rising: Match[] = [];
  for (let chain = ends.at(-1); chain; chain = chain.previous) rising.push(chain.pair);
  return rising.reverse();
}
