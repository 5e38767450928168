import * as z from "zod";
import { FIELDS } from "./product";

const text = z
  .string({
    error: ({ input }) =>
      input === null ? "it is empty; in YAML, put quotes around a value that starts with #" : undefined,
  })
  .min(1, "must not be empty")
  .max(2000);

function naming(noun: string, known: readonly string[]): { error: z.core.$ZodErrorMap } {
  return {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown ${noun} ${issue.keys.map((key) => `"${key}"`).join(", ")}; expected ${known.join(", ")}`
        : undefined,
  };
}

const refinements = {
  /** A regular expression. Its first group is the value, or else its whole match. */
  pattern: text.optional(),
  /** The amount is in hundredths: 1290 means 12.90. */
  cents: z.boolean().optional(),
};

const cssRuleSchema = z.strictObject(
  { css: text, attribute: text.optional(), ...refinements },
  naming("key", ["css", "attribute", "pattern", "cents"]),
);

const scriptRuleSchema = z.strictObject(
  { script: text, path: text, ...refinements },
  naming("key", ["script", "path", "pattern", "cents"]),
);

/** Zod's own word for a failed union is "Invalid input", so report on the branch that the author meant. */
function meantBranch(branchOf: (input: object) => number | null): { error: z.core.$ZodErrorMap } {
  return {
    error: (issue) => {
      const branch = typeof issue.input === "object" && issue.input !== null ? branchOf(issue.input) : null;
      const causes = issue.code === "invalid_union" && branch !== null ? issue.errors[branch] : undefined;
      if (!causes) return 'expected a rule with "css", or with "script" and "path"';
      return causes.map(({ path, message }) => [...path.map(String), message].join(": ")).join("; ");
    },
  };
}

const ruleSchema = z.union(
  [cssRuleSchema, scriptRuleSchema],
  meantBranch((input) => (!("css" in input) && ("script" in input || "path" in input) ? 1 : 0)),
);

const fieldRulesSchema = z.union(
  [ruleSchema, z.array(ruleSchema).min(1, "needs at least one rule").max(20)],
  meantBranch((input) => (Array.isArray(input) ? 1 : 0)),
);

const shape = Object.fromEntries(FIELDS.map((field) => [field, fieldRulesSchema.optional()])) as Record<
  (typeof FIELDS)[number],
  z.ZodOptional<typeof fieldRulesSchema>
>;

export const rulesSchema = z.strictObject(
  { fields: z.strictObject(shape, naming("field", FIELDS)) },
  naming("key", ["fields"]),
);

export type Rules = z.infer<typeof rulesSchema>;
export type Rule = z.infer<typeof ruleSchema>;

/** As JSON with its keys in reading order, which the database does not keep. */
export function formatRules(rules: Rules): string {
  return JSON.stringify(rulesSchema.parse(rules), null, 2);
}

/** A field's rules in the order in which they are tried. */
export function rulesFor(rules: Rules, field: keyof Rules["fields"]): Rule[] {
  return [rules.fields[field] ?? []].flat();
}
