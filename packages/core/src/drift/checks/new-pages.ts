import type { Check } from "./check";

/** Pages that are seen for the first time lack a field that new pages used to have. */
export const newPages: Check = {
  name: "new-pages",
  subject: "presence",
  // New pages differ in kind.
  leastShift: 3,
  isMild: true,
  fails: ({ isFirstVisit, isCounted, winner }) => (isFirstVisit && isCounted ? winner === null : null),
  countsFill: ({ isFirstVisit, isCounted }) => isFirstVisit && isCounted,
  describe: ({ field }, { pages, since, fill }) => `${field} fill on new pages ${fill} ${since}, missing on ${pages}`,
};
