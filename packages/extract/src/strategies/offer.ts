import type { BuiltInField } from "@crawldeck/model/fields";
import type { Element } from "../page/tree";
import type { Reading } from "../reading";

export type Fact = Reading & {
  element?: Element;
  /** Scales the strategy's confidence, where this fact is weaker than its others. */
  weight?: number;
};
export type Facts = Partial<Record<BuiltInField, Fact>>;

/** One thing that can be bought on the page: the product itself, or one of its variants. */
export interface Offer {
  facts: Facts;
  /** Codes by which an address may select it. */
  ids: string[];
  url: string | null;
  /** What sets it apart, such as "Large" and "Red". */
  options?: string[];
  isSelected?: boolean;
}

export const MAX_VARIANTS = 500;

/** Without its empty keys, so that spreading it over other facts erases none. */
export function present(facts: Facts): Facts {
  const kept: Facts = {};
  for (const field of Object.keys(facts) as BuiltInField[]) if (facts[field]) kept[field] = facts[field];
  return kept;
}
