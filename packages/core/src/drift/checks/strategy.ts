import { FEED_STRATEGY } from "@crawldeck/model/feed";
import type { Field } from "@crawldeck/model/fields";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import type { Check, Comparison } from "./check";

/** By a rule, or by another strategy bringing back a lost field. How it is read from then on is its new normal. */
function wasJustMended({ page, past }: Comparison): boolean {
  return (Object.keys(page.winners) as Field[]).some((key) => {
    const now = page.winners[key];
    return now && now !== past.winners[key] && (now === "rules" || past.lost.includes(key));
  });
}

/** By a new release, by rules that were changed or rolled back, by a feed that was turned on or off, or by a sender. */
function isOurDoing({ field, page, past, winner }: Comparison): boolean {
  const hasLeftRule = (key: Field) => past.winners[key] === "rules" && (page.winners[key] ?? "rules") !== "rules";
  const hadOtherRules =
    page.rulesVersion !== past.rulesVersion && (Object.keys(past.winners) as Field[]).some(hasLeftRule);
  const isFeedSwitched = winner === FEED_STRATEGY || past.winners[field.key] === FEED_STRATEGY;
  // Where only a sender reads the pages, its products' ceasing to come is a sign of a break.
  const isReaderSwitched =
    winner === SUPPLIED_STRATEGY || (page.hasTwoReaders && past.winners[field.key] === SUPPLIED_STRATEGY);
  return isReaderSwitched || page.extractorVersion !== past.extractorVersion || hadOtherRules || isFeedSwitched;
}

/** Another strategy wins the field than before, which often comes ahead of a loss. */
export const strategy: Check = {
  name: "strategy",
  subject: "source",
  // A sale moves strategies.
  leastShift: 3,
  isMild: true,
  fails(comparison) {
    const { field, page, past, isExpected, winner } = comparison;
    // A sold-out page is often another template, read by other strategies.
    if (!isExpected || winner === null || page.soldOut) return null;
    const before = past.winners[field.key];
    return Boolean(before) && before !== winner && !wasJustMended(comparison) && !isOurDoing(comparison);
  },
  describe: ({ field }, { before, after, pages, since }) =>
    `${field} now comes from ${after} instead of ${before} on ${pages} ${since}`,
};
