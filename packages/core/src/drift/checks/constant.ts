import { type Check, valuesOf } from "./check";

/** A majority vote on the value that pages are changing to. */
type Lead = { value: string; from: string; lead: number };

const LEAST_LEAD = 3;
const MOST_LEAD = 20;

/** Only pages that differed before count, so a shop with one price for everything may change it. */
function joinsCrowd(vote: Lead, before: string, now: string): boolean {
  if (vote.value !== now && vote.lead > 1) {
    vote.lead -= 1;
    return false;
  }
  if (vote.value !== now) vote.lead = 1;
  else if (vote.from !== before) vote.lead = Math.min(MOST_LEAD, vote.lead + 1);
  vote.value = now;
  vote.from = before;
  return vote.lead >= LEAST_LEAD;
}

/** Many pages take on one and the same value. */
export const constant: Check = {
  name: "constant",
  subject: "value",
  // A sale may well give many products, or a whole category, one price.
  leastShift: 5,
  appliesTo: ({ isDistinctive = false }) => isDistinctive,
  fails(comparison, series) {
    const values = valuesOf(comparison);
    if (!values) return null;
    if (values.before === values.now || values.before === null || values.now === null) return false;
    series.memo ??= { value: "", from: "", lead: 0 };
    return joinsCrowd(series.memo as Lead, values.before, values.now);
  },
  describe: ({ field }, { after, pages, since }) => `${field} became “${after}” on ${pages} ${since}`,
};
