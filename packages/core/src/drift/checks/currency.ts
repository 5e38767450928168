import { type Check, valuesOf } from "./check";

/** The page names another currency than before. */
export const currency: Check = {
  name: "currency",
  subject: "value",
  leastShift: 1,
  isSegmented: true,
  appliesTo: ({ type }) => type === "currency",
  fails(comparison) {
    const values = valuesOf(comparison);
    return values && values.before !== null && values.before !== values.now;
  },
  describe: (_, { before, after, pages, since }) => `currency flipped from ${before} to ${after} on ${pages} ${since}`,
};
