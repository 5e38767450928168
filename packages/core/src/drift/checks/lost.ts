import type { Check } from "./check";

/** A page lacks a field that it has had. */
export const lost: Check = {
  name: "lost",
  subject: "presence",
  leastShift: 1,
  isSegmented: true,
  fails: ({ isExpected, winner }) => (isExpected ? winner === null : null),
  countsFill: ({ isCounted }) => isCounted,
  describe: ({ field, concentration }, { pages, since, fill }) =>
    concentration
      ? `${field} lost on ${pages} ${since}, shop-wide fill ${fill}`
      : `${field} fill ${fill} ${since}, lost on ${pages}`,
};
