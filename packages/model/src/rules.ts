import * as z from "zod";
import { CUSTOM_TYPES } from "./field-types";
import {
  BUILT_IN_FIELDS,
  BUILT_IN_KEYS,
  type BuiltInField,
  CUSTOM_NAME,
  customKey,
  customName,
  definitionOf,
  type Field,
  type FieldDefinition,
  isCustom,
} from "./fields";

export const MOST_CUSTOM_FIELDS = 50;
export const MOST_REQUESTS = 8;

const text = z
  .string({
    error: ({ input }) =>
      input === null ? "it is empty; in YAML, put quotes around a value that starts with #" : undefined,
  })
  .min(1, "must not be empty")
  .max(2000);

/** An object that names the keys it expects when it meets another. */
function strict<Shape extends z.ZodRawShape>(shape: Shape, noun = "key", hint = "") {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown ${noun} ${issue.keys.map((key) => `"${key}"`).join(", ")}; expected ${Object.keys(shape).join(", ")}${hint}`
        : undefined,
  });
}

const refinements = {
  /** A regular expression. Its first group is the value, or else its whole match. */
  pattern: text.optional(),
  /** The amount is in hundredths: 1290 means 12.90. */
  cents: z.boolean().optional(),
  /** The field's rules or nothing: no strategy may fill in. */
  only: z.boolean().optional(),
};
const cssRule = { css: text, attribute: text.optional(), ...refinements };
const scriptRule = { script: text, path: text, ...refinements };
const requestRule = {
  request: text,
  /** Without it, the whole response is the text. */
  path: text.optional(),
  /** What the shop's own words stand for. A word that it lacks gives no value. */
  map: z.record(z.string(), text).optional(),
  /** For what the response does not say, such as its currency. */
  value: text.optional(),
  ...refinements,
};

/** Zod's own word for a failed union is "Invalid input", so report on the branch that the author meant. */
function meantBranch(
  branchOf: (input: object) => number | null,
  expected = 'a rule with "css", with "script" and "path", or with "request"',
): { error: z.core.$ZodErrorMap } {
  return {
    error: (issue) => {
      const branch = typeof issue.input === "object" && issue.input !== null ? branchOf(issue.input) : null;
      const causes = issue.code === "invalid_union" && branch !== null ? issue.errors[branch] : undefined;
      if (!causes) return `expected ${expected}`;
      return causes.map(({ path, message }) => [...path.map(String), message].join(": ")).join("; ");
    },
  };
}

function ruleBranch(input: object): number {
  if ("request" in input) return 2;
  return !("css" in input) && ("script" in input || "path" in input) ? 1 : 0;
}
export const ruleSchema = z.union([strict(cssRule), strict(scriptRule), strict(requestRule)], meantBranch(ruleBranch));
const ruleListSchema = z.array(ruleSchema).min(1, "needs at least one rule").max(20);

const fieldRulesSchema = z.union(
  [ruleSchema, ruleListSchema],
  meantBranch((input) => (Array.isArray(input) ? 1 : 0)),
);

const builtIn = Object.fromEntries(BUILT_IN_KEYS.map((key) => [key, fieldRulesSchema.optional()])) as Record<
  BuiltInField,
  z.ZodOptional<typeof fieldRulesSchema>
>;

const type = z.enum(CUSTOM_TYPES, `must be one of ${CUSTOM_TYPES.join(", ")}`);
const customFieldSchema = z.union(
  [
    strict({ type, ...cssRule }),
    strict({ type, ...scriptRule }),
    strict({ type, ...requestRule }),
    strict({ type, rules: ruleListSchema }),
  ],
  meantBranch((input) => ("rules" in input ? 3 : ruleBranch(input))),
);

const NAME_RULE = "a name is a letter and then up to 39 letters, digits, _ or -";
const byName = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .unknown()
    // A record would drop this key in silence.
    .refine((given) => !Object.hasOwn(given ?? {}, "__proto__"), NAME_RULE)
    .pipe(
      z.record(z.string().regex(CUSTOM_NAME), entry, {
        error: ({ code }) => (code === "invalid_key" ? NAME_RULE : undefined),
      }),
    );

const customSchema = byName(customFieldSchema).refine(
  (custom) => Object.keys(custom).length <= MOST_CUSTOM_FIELDS,
  `a domain may have ${MOST_CUSTOM_FIELDS} custom fields at most`,
);

const valueSourceSchema = z.union(
  [
    strict({ css: text, attribute: text.optional(), pattern: text.optional() }),
    strict({ script: text, path: text, pattern: text.optional() }),
    /** A regular expression on the page's path and query. */
    strict({ address: text }),
  ],
  meantBranch(
    (input) => ("address" in input ? 2 : ruleBranch(input) % 2),
    'a value with "address", with "css", or with "script" and "path"',
  ),
);

const METHODS = ["GET", "POST"] as const;
const requestSchema = strict({
  /** The version of the rules in which the crawler wrote it. Only the latest of those are made. */
  learnt: z.int().positive().optional(),
  method: z
    .preprocess(
      (given) => (typeof given === "string" ? given.toUpperCase() : given),
      z.enum(METHODS, "must be GET or POST"),
    )
    .optional(),
  url: z.string('expected an address in quotes, such as "/api/price/{sku}"').min(1, "must not be empty").max(8000),
  headers: z.record(z.string(), text).optional(),
  /** Sent as JSON. A text is sent as a form. */
  body: z.json().optional(),
  /** What the names in braces stand for. */
  values: byName(valueSourceSchema).optional(),
});

const requestsSchema = byName(requestSchema).refine(
  (requests) => Object.values(requests).filter(({ learnt }) => !learnt).length <= MOST_REQUESTS,
  `a domain may have ${MOST_REQUESTS} requests at most`,
);

export const rulesSchema = strict({
  requests: requestsSchema.optional(),
  fields: strict(builtIn, "field", '. A field of your own goes under "custom"').default({}),
  custom: customSchema.optional(),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type ResponseRule = Extract<Rule, { request: string }>;
export type PageRule = Exclude<Rule, ResponseRule>;
export type RequestRule = z.infer<typeof requestSchema>;
export type ValueSource = z.infer<typeof valueSourceSchema>;

/** As JSON with its keys in reading order, which the database does not keep. */
export function formatRules(rules: Rules): string {
  return JSON.stringify(rulesSchema.parse(rules), null, 2);
}

/** The domain's catalogue: the built-in fields, and then its own by name. `supplied` names those that a sender gives. */
export function fieldsOf(
  rules: Rules | null | undefined,
  supplied: readonly string[] = [],
): readonly FieldDefinition[] {
  if (!rules?.custom && supplied.length === 0) return BUILT_IN_FIELDS;
  const all = { ...Object.fromEntries(supplied.map((name) => [name, { type: "text" } as const])), ...rules?.custom };
  const own = Object.entries(all).sort(([one], [other]) => (one < other ? -1 : 1));
  return [...BUILT_IN_FIELDS, ...own.map(([name, { type }]) => definitionOf(customKey(name), type))];
}

function customEntry(rules: Rules | null, name: string) {
  return rules?.custom && Object.hasOwn(rules.custom, name) ? rules.custom[name] : undefined;
}

/** A field's rules in the order in which they are tried. */
export function rulesFor(rules: Rules | null, field: Field): Rule[] {
  if (!isCustom(field)) return [rules?.fields[field] ?? []].flat();
  const entry = customEntry(rules, customName(field));
  if (!entry || "rules" in entry) return entry?.rules ?? [];
  const { type: _, ...rule } = entry;
  return [rule];
}

/** With one more rule for the field, which is tried last. */
export function withRule(rules: Rules | null, field: FieldDefinition, rule: Rule): Rules {
  return withRules(rules, field, [...rulesFor(rules, field.key), rule]);
}

/** With these rules in place of the field's. A custom field that is left with none is no more. */
export function withRules(rules: Rules | null, { key, type }: FieldDefinition, all: Rule[]): Rules {
  const [rule] = all;
  if (!isCustom(key)) {
    const { [key]: _, ...others } = rules?.fields ?? {};
    return { ...rules, fields: rule ? { ...rules?.fields, [key]: all.length > 1 ? all : rule } : others };
  }
  const own = { type: CUSTOM_TYPES.find((each) => each === type) ?? "text" } as const;
  const { [customName(key)]: _, ...others } = rules?.custom ?? {};
  const entry = rule && (all.length > 1 ? { ...own, rules: all } : { ...own, ...rule });
  return { fields: {}, ...rules, custom: entry ? { ...rules?.custom, [customName(key)]: entry } : others };
}
