import type { Field } from "./fields";

/** One check of one field. A domain has one series of evidence for each. */
export interface Signal {
  /** The name of one of the detector's checks. */
  check: string;
  field: Field;
}

export const SEGMENT_KINDS = ["brand", "category", "prefix"] as const;
export type SegmentKind = (typeof SEGMENT_KINDS)[number];

/** The part of a shop where the failing pages are. */
export interface Concentration {
  kind: SegmentKind;
  name: string;
  failed: number;
  eligible: number;
}

/** A failing page. For a lost field and a strategy shift, `before` and `after` name strategies. */
export interface Example {
  url: string;
  atMs: number;
  before: string | null;
  after: string | null;
}

/** The evidence for one signal, counted in visits since its onset. */
export interface Finding extends Signal {
  onsetAtMs: number;
  /** The visits that could be compared, and those of them that failed the check. */
  eligible: number;
  failed: number;
  /** The share of product pages that had the field before the onset, and since. */
  fillBefore: number | null;
  fillSince: number | null;
  concentration: Concentration | null;
  /** The brands whose pages nearly all fail, the latest to break first. */
  brands: { name: string; onsetAtMs: number }[];
  examples: Example[];
  recovered: boolean;
}
