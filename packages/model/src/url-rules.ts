import { RE2JS } from "re2js";
import * as z from "zod";
import { messageOf } from "./input-error";

const MAX_RULES = 200;
const ruleText = z.string().trim().max(500);

function refusing(findFault: (text: string) => string | null) {
  return ruleText.superRefine((text, context) => {
    const fault = /\p{Cc}/u.test(text) ? "holds a control character" : findFault(text);
    if (fault !== null) context.addIssue({ code: "custom", message: `${JSON.stringify(text)} ${fault}` });
  });
}

const paramNameSchema = refusing((name) =>
  /^[^?&=#]+$/.test(name) ? null : "is not a parameter name. Give the name alone, such as color or filter_*",
);

const pathPatternSchema = refusing((pattern) =>
  /^[/*]/.test(pattern) ? null : "is not a path pattern. Start it with / or *, as in /products/*",
);

function findRewriteFault(from: string, to: string): string | null {
  if (from === "") return "is empty";
  if (/[?#]/.test(to)) return `is rewritten to "${to}", but a rewrite changes only the path: remove the ? or #`;
  try {
    const groups = RE2JS.compile(from).groupCount();
    const missing = to.match(/\$[1-9]/g)?.find((reference) => Number(reference[1]) > groups);
    return missing ? `has no group ${missing}, which "${to}" uses` : null;
  } catch (error) {
    return `is not a regular expression in RE2 syntax (${messageOf(error)})`;
  }
}

const rewriteSchema = z
  .strictObject({ from: refusing(() => null), to: refusing(() => null) })
  .superRefine(({ from, to }, context) => {
    const fault = findRewriteFault(from, to);
    if (fault !== null) context.addIssue({ code: "custom", path: ["from"], message: `"${from}" ${fault}` });
  });

export const urlRulesSchema = z.strictObject({
  /** Query parameters to remove, beside the built-in tracking ones. `*` stands for any text. */
  dropParams: z.array(paramNameSchema).max(MAX_RULES).default([]),
  /** Exempt from `dropParams` and from the built-in list. */
  keepParams: z.array(paramNameSchema).max(MAX_RULES).default([]),
  /** RE2 expressions on the path, so that no URL can make one backtrack. `to` may use `$1` to `$9`. */
  rewrites: z.array(rewriteSchema).max(MAX_RULES).default([]),
  /** When not empty, only URLs that match one of these `*` patterns are fetched. */
  include: z.array(pathPatternSchema).max(MAX_RULES).default([]),
  /** URLs that match one of these `*` patterns are never fetched. */
  exclude: z.array(pathPatternSchema).max(MAX_RULES).default([]),
});

export type UrlRules = z.infer<typeof urlRulesSchema>;
