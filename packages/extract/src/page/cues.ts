// Attributes are two fifths of a page, and several readers seek a few words in all of them. The parser notes which
// of those words a start tag may hold as it crosses it, so that each reader looks at few elements. A cue can be false,
// but is never missed, except within a value that is an address or a JSON object.
import type { Element, Tree } from "./tree";

/** A word is known by its last four characters, in any case, so some are cut short at a rare ending. */
const WORDS = {
  trail: "crumb bread brotk arian miga brici kruim okrusz drobe murup smul krosh pankuz path trail navch areh re-he",
  annotation: "itempr itemsc itemty typeo property",
  chosen: "selecte activ check curre press data-pr",
  hiding: "hidd hide none visib",
  picker: "curre switc selec pick choos",
  scripted: "data- onclic formac hx-g",
  /** The parser gives it to a value that opens with a bracket. */
  json: "",
};

type Cue = keyof typeof WORDS;

export const CUE = Object.fromEntries(Object.keys(WORDS).map((cue, at) => [cue, 1 << at])) as Record<Cue, number>;

/** A hash of the last four bytes. */
export function rolled(hash: number, byte: number): number {
  return ((hash << 4) ^ (byte & 31)) & 0xffff;
}

export const CUES_BY_HASH = new Uint8Array(0x10000);
for (const [cue, words] of Object.entries(WORDS)) {
  for (const word of words.split(" ").filter(Boolean)) {
    const hash = Buffer.from(word).reduce(rolled, 0);
    CUES_BY_HASH[hash] = (CUES_BY_HASH[hash] ?? 0) | CUE[cue as Cue];
  }
}

export function hasCue(element: Element, cue: number): boolean {
  return (element.cues & cue) !== 0;
}

/** The elements that have this cue, in page order. */
export function cued(tree: Tree, cue: number): Element[] {
  const { elements, cues } = tree;
  const found: Element[] = [];
  for (let at = 0; at < cues.length; at++) if ((cues[at] as number) & cue) found.push(elements[at] as Element);
  return found;
}
