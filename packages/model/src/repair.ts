import { countOf } from "./count-of";
import type { Field } from "./fields";
import { fieldsOf, type Rule, type Rules, rulesFor, withRules } from "./rules";

/** "none" and "found" are the ends of a search. The others follow from pressing Repair, and then Undo. */
export const REPAIR_STATES = ["none", "found", "repairing", "repaired", "undoing", "undone"] as const;
export type RepairState = (typeof REPAIR_STATES)[number];

/** Rules that were proven on archived pages. With no additions, the present rules do, and only history is broken. */
export interface Fix {
  /** `isFirst` puts them before the field's present rules, which read a wrong value. */
  additions: { field: Field; rules: Rule[]; isFirst: boolean }[];
  /** Broken products that it was tried on, and those whose leading field it brings back. */
  broken: number;
  recovered: number;
  /** More products are broken than it was tried on. */
  isSample: boolean;
  /** Healthy pages that it was tried on. It changes none of them. */
  healthy: number;
  /** Every field that broke, the leading one first. */
  fields: { field: Field; broken: number; recovered: number }[];
  /** Most prices have moved since they were last seen, as in a sale. */
  hasMoved: boolean;
  /** Why it is not enough for a repair that nobody watches. Null for a strong proof. */
  weakness: string | null;
  examples: { url: string; name: string | null; known: string | null; stored: string | null; fixed: string | null }[];
  /** What its latest repair left without a price. */
  unmended?: Unmended[];
}

/** A day's visits that still have no price, out of those to products that had one before the break. */
export type Unmended = { day: string; visits: number; of: number };

/** A few pages lack a price on any day. Most of a day's do only where the fix has missed a layout. */
export const hasUnmendedDay = ({ unmended = [] }: Pick<Fix, "unmended">): boolean =>
  unmended.some(({ visits, of }) => visits > 1 && visits * 2 > of);

export function unmendedSentence({ unmended = [] }: Pick<Fix, "unmended">): string | null {
  const [first, last] = [unmended[0], unmended.at(-1)];
  if (!first || !last) return null;
  const visits = unmended.reduce((sum, each) => sum + each.visits, 0);
  const when = first === last ? `on ${first.day}` : `from ${first.day} to ${last.day}`;
  return `${countOf(visits, "visit")} ${when} still ${visits === 1 ? "has" : "have"} no price.`;
}

export type FixSearch = { fix: Fix; reason: null } | { fix: null; reason: string };

export function fixSentence({ recovered, broken, isSample, fields }: Fix): string {
  const products = countOf(broken, isSample ? "sampled product" : "product");
  const left = fields.filter((each) => each.recovered === 0).map(({ field }) => field);
  const rest = left.length > 0 ? `, does not mend ${left.join(", ")}` : "";
  return `Fix found: recovers ${recovered} of ${products}, changes no healthy page${rest}`;
}

function editRules(
  rules: Rules | null,
  additions: Fix["additions"],
  edit: (present: Rule[], addition: Fix["additions"][number]) => Rule[],
): Rules {
  return additions.reduce((all: Rules, addition) => {
    const field = fieldsOf(all).find(({ key }) => key === addition.field);
    return field ? withRules(all, field, edit(rulesFor(all, field.key), addition)) : all;
  }, rules ?? { fields: {} });
}

export function withAdditions(rules: Rules | null, additions: Fix["additions"]): Rules {
  return editRules(rules, additions, (present, { rules, isFirst }) =>
    isFirst ? [...rules, ...present] : [...present, ...rules],
  );
}

/** What others have published since stays. */
export function withoutAdditions(rules: Rules | null, additions: Fix["additions"]): Rules {
  const idOf = (rule: Rule) => JSON.stringify(Object.entries(rule).sort());
  return editRules(rules, additions, (present, { rules }) =>
    present.filter((rule) => !rules.map(idOf).includes(idOf(rule))),
  );
}
