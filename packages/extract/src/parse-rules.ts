import { type Field, isAmountField, isCustom } from "@crawldeck/model/fields";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { normalizeYaml, withPlainSpaces } from "@crawldeck/model/normalize-yaml";
import { fieldsOf, type Rule, type Rules, rulesFor, rulesSchema } from "@crawldeck/model/rules";
import { load } from "cheerio/slim";
import { parseDocument } from "yaml";
import { formatPath, parsePath } from "./json/json-path";

const POSITIONS = /:(?:first|last|even|odd)(?![\w-])|:(?:eq|nth|gt|lt)\([^)]*\)/g;

/** Reads a rules file in JSON or YAML, whatever editor saved it. */
export function parseRules(source: Uint8Array | string): Rules {
  const document = parseDocument(normalizeYaml(source, "The rules"));
  const [error] = document.errors;
  if (error) {
    const cause = error.message.replace(/ at line \d+[\s\S]*/, "");
    const place = error.linePos ? ` at line ${error.linePos[0].line}` : "";
    throw new InputError(`The rules are not valid JSON or YAML${place}: ${cause}`);
  }
  const value = attempt("The rules are not valid YAML", () => document.toJS());
  if (value === null) throw new InputError('The rules are empty; expected {"fields": {...}}');
  return checkRules(value);
}

/** Checks the shape, and that every selector, path and pattern compiles. */
export function checkRules(value: unknown): Rules {
  const parsed = rulesSchema.safeParse(value);
  if (!parsed.success) {
    const causes = parsed.error.issues.map(({ path, message }) => {
      const place = formatPath(path.map((step) => (typeof step === "number" ? step : String(step))));
      return place ? `${place}: ${message}` : message;
    });
    throw new InputError(`Invalid rules: ${causes.join("; ")}`);
  }
  for (const { key } of fieldsOf(parsed.data)) {
    const rules = rulesFor(parsed.data, key);
    const [place, list] = isCustom(key) ? [key, `${key}.rules`] : [`fields.${key}`, `fields.${key}`];
    const isList = isCustom(key) ? rules.length > 1 : Array.isArray(parsed.data.fields[key]);
    for (const [at, rule] of rules.entries())
      checkRule(key, rule, `Invalid rules: ${isList ? `${list}[${at}]` : place}`);
  }
  return parsed.data;
}

function checkRule(field: Field, rule: Rule, place: string): void {
  const [key, selector] = "css" in rule ? ["css", rule.css] : ["script", rule.script];
  attempt(`${place}.${key}: ${JSON.stringify(selector)} is not a CSS selector`, () => {
    if (/(^|[>+~,])$/.test(selector.trim())) throw new Error("it is incomplete");
    if (withPlainSpaces(selector) !== selector) throw new Error("it holds a no-break space; type a plain one");
    // Cheerio compiles what follows a position such as :first only when something stands there.
    for (const each of [selector, selector.replace(POSITIONS, ":not(a)")]) load("<p></p>").root().find(each);
  });
  if ("path" in rule && !parsePath(rule.path)) {
    throw new InputError(`${place}.path: ${JSON.stringify(rule.path)} is not a path such as product.codes[0]`);
  }
  attempt(`${place}.pattern`, () => new RegExp(rule.pattern ?? ""));
  if (rule.cents && !isAmountField(field)) {
    throw new InputError(`${place}.cents: only price and regularPrice are amounts`);
  }
  if (Object.values(rule).some((text) => typeof text === "string" && (text.includes("\0") || !text.isWellFormed()))) {
    throw new InputError(`${place}: it holds a NUL or half of a character`);
  }
}

function attempt<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new InputError(`${place}: ${messageOf(error)}`);
  }
}
