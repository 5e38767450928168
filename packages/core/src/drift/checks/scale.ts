import { type Check, valuesOf } from "./check";

/** Beyond any sale: 90% off is a factor of ten. */
const WRONG_SCALE = 20;

/** The price is read in cents, or has lost its separator. */
export const scale: Check = {
  name: "scale",
  subject: "value",
  leastShift: 1,
  isSegmented: true,
  appliesTo: ({ key }) => key === "price",
  fails(comparison) {
    const values = valuesOf(comparison);
    if (!values) return null;
    if (values.before === values.now || values.before === null || values.now === null) return false;
    const ratio = Number(values.now) / Number(values.before);
    return ratio >= WRONG_SCALE || ratio <= 1 / WRONG_SCALE;
  },
  describe: ({ field, examples: [example] }, { pages, since }) =>
    `${field} changed scale on ${pages} ${since}${example ? `, such as ${example.before} to ${example.after}` : ""}`,
};
