import { fieldBit } from "../model/field-mask";
import type { Check, Signal } from "../model/finding";
import { FIELDS, STRATEGIES } from "../model/product";
import { COMPARED_FIELDS, maskOf, NO_STRATEGY, type Segments, type Values, type Visit } from "./visit";

/** What a product page is expected to show. It changes seldom, and a failing visit does not rewrite it. */
export interface PageMemory {
  /** The fields that the page has ever had. */
  had: number;
  strategies: string;
  values: Values;
  /** Kept from before a break, which may take the brand along with the price. */
  segments: Segments;
  /** The fields that were missing on the latest visit, and those that were filled but odd. */
  lost: number;
  odd: number;
  failingSinceMs: number;
  /** The time of the last acceptance applied. */
  acceptedAtMs: number;
}

/** An operator's word that what these signals report is normal from now on. */
export interface Acceptance {
  atMs: number;
  /** With a segment, only its pages and those already failing forget, so the rest of the shop stays watched. */
  signals: (Signal & { segment: string | null })[];
}

/** For each check, the fields that a visit could be judged on and those that failed, as masks. */
export type Verdicts = Record<Check, { eligible: number; failed: number }>;

const RULES = String(STRATEGIES.indexOf("rules"));

export function firstMemory(visit: Visit): PageMemory {
  const { filled, values, segments, atMs } = visit;
  const strategies = visit.soldOut ? NO_STRATEGY.repeat(FIELDS.length) : visit.strategies;
  return { had: filled, strategies, values, segments, lost: 0, odd: 0, failingSinceMs: 0, acceptedAtMs: atMs };
}

/** Forgets whatever was accepted as normal since the page's previous visit. */
export function applyAcceptances(memory: PageMemory, acceptances: readonly Acceptance[]): PageMemory {
  let next = memory;
  for (const { atMs, signals } of acceptances) {
    if (atMs < memory.acceptedAtMs) continue;
    const own = signals.filter(
      ({ field, segment }) =>
        !segment || memory.segments.includes(segment) || (memory.lost | memory.odd) & fieldBit(field),
    );
    const fieldsOf = (...checks: Check[]) =>
      own.filter(({ check }) => checks.includes(check)).map(({ field }) => field);
    const lost = maskOf(fieldsOf("lost"));
    const shifted = fieldsOf("strategy");
    const values = { ...next.values };
    for (const field of COMPARED_FIELDS) {
      if (fieldsOf("scale", "currency", "constant").includes(field)) values[field] = null;
    }
    const strategies = FIELDS.map((field, i) => (shifted.includes(field) ? NO_STRATEGY : next.strategies[i])).join("");
    next = { ...next, had: next.had & ~lost, lost: next.lost & ~lost, values, strategies, acceptedAtMs: atMs + 1 };
  }
  return next;
}

/**
 * The fields that another strategy now wins. There are none on a page that was just mended, by a rule or by
 * another strategy bringing back a lost field: how it is read from then on is its new normal.
 */
export function shiftedFields(memory: PageMemory, visit: Visit): number {
  if (memory.strategies === visit.strategies) return 0;
  let shifted = 0;
  for (let i = 0; i < FIELDS.length; i++) {
    const [before = NO_STRATEGY, now] = [memory.strategies[i], visit.strategies[i]];
    if (before === now || now === NO_STRATEGY) continue;
    if (now === RULES || memory.lost & (1 << i)) return 0;
    if (before !== NO_STRATEGY) shifted |= 1 << i;
  }
  return shifted;
}

function mergeStrategies(before: string, now: string, kept: number): string {
  if (before === now) return before;
  let merged = "";
  for (let i = 0; i < FIELDS.length; i++) {
    merged += now[i] === NO_STRATEGY || kept & (1 << i) ? (before[i] ?? NO_STRATEGY) : now[i];
  }
  return merged;
}

const COMPARED = COMPARED_FIELDS.map((field) => ({ field, bit: fieldBit(field) }));

function mergeValues(before: Values, now: Values, kept: number): Values {
  if (
    before.price === now.price &&
    before.name === now.name &&
    before.sku === now.sku &&
    before.currency === now.currency
  ) {
    return before;
  }
  let merged = before;
  for (const { field, bit } of COMPARED) {
    if (now[field] !== null && now[field] !== before[field] && !(kept & bit))
      merged = { ...merged, [field]: now[field] };
  }
  return merged;
}

function mergeSegments(before: Segments, now: Segments): Segments {
  const [brand, category, prefix] = [now[0] ?? before[0], now[1] ?? before[1], now[2] ?? before[2]];
  return brand === before[0] && category === before[1] && prefix === before[2] ? before : [brand, category, prefix];
}

/**
 * The memory after a visit: the same object when nothing changed. Odd values and strategies
 * replace the remembered ones only for the fields in `adopted`.
 */
export function remember(memory: PageMemory, visit: Visit, verdicts: Verdicts, adopted: number): PageMemory {
  const wrong = (verdicts.scale.failed | verdicts.currency.failed | verdicts.constant.failed) & ~adopted;
  const shifted = verdicts.strategy.failed & ~adopted;
  const had = memory.had | visit.filled;
  const lost = (memory.lost & ~verdicts.lost.eligible) | verdicts.lost.failed;
  const odd = (memory.odd & ~visit.filled) | wrong | shifted;
  const strategies = visit.soldOut ? memory.strategies : mergeStrategies(memory.strategies, visit.strategies, shifted);
  const values = mergeValues(memory.values, visit.values, wrong);
  const segments = mergeSegments(memory.segments, visit.segments);
  const sameFields = had === memory.had && lost === memory.lost && odd === memory.odd;
  if (sameFields && strategies === memory.strategies && values === memory.values && segments === memory.segments) {
    return memory;
  }
  const failingSinceMs = (lost & ~memory.lost) | (odd & ~memory.odd) ? visit.atMs : memory.failingSinceMs;
  return { had, strategies, values, segments, lost, odd, failingSinceMs, acceptedAtMs: memory.acceptedAtMs };
}
