import { isDeepStrictEqual } from "node:util";
import type { Field } from "@crawldeck/model/fields";
import { filledFields, type Product, withEveryField } from "@crawldeck/model/product";
import { CHANGES, compareProducts, type FieldCounts } from "@crawldeck/model/replay";

export interface ReplayedPage extends Record<"lost" | "changed" | "gained" | "filled", Field[]> {
  /** One more than the worst change's place in CHANGES. */
  rank: number;
  /** Whether a backfill has something to write, if only that a new custom field was looked for in vain. */
  differs: boolean;
}

/** Compares what a page yields now with what history holds, and adds that to the replay's counts. */
export function tallyPage(
  counts: { pages: number; differing: number; fields: FieldCounts },
  before: Product | null,
  after: Product | null,
): ReplayedPage {
  const fields: Record<(typeof CHANGES)[number], Field[]> = { lost: [], changed: [], gained: [], same: [] };
  for (const { field, change } of compareProducts(before, after)) {
    counts.fields[field] ??= { gained: 0, lost: 0, changed: 0, same: 0 };
    counts.fields[field][change] += 1;
    fields[change].push(field);
  }
  const [stored, now] = [before, JSON.parse(JSON.stringify(after))].map(withEveryField);
  const differs = !isDeepStrictEqual(stored, now);
  counts.pages += 1;
  counts.differing += Number(differs);
  const { same: _, ...differences } = fields;
  const otherwise = isDeepStrictEqual(stored?.variants, now?.variants) ? "same" : "changed";
  const worst = CHANGES.find((change) => change !== "same" && fields[change].length > 0) ?? otherwise;
  return { ...differences, filled: filledFields(after), rank: CHANGES.indexOf(worst) + 1, differs };
}
