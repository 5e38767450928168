import { load } from "cheerio/slim";
import { parseDocument } from "yaml";
import { InputError, messageOf } from "../model/input-error";
import { FIELDS, type Field } from "../model/product";
import { type Rule, type Rules, rulesFor, rulesSchema } from "../model/rules";
import { formatPath, parsePath } from "./json/json-path";

const POSITIONS = /:(?:first|last|even|odd)(?![\w-])|:(?:eq|nth|gt|lt)\([^)]*\)/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Text in quotes, and a pattern without them, in which a no-break space may be meant. */
const LITERAL = /("(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<=pattern:\s+)[^\s"'].*)/;

/** Reads a rules file in JSON or YAML, whatever editor saved it. */
export function parseRules(source: Uint8Array | string): Rules {
  const text = (typeof source === "string" ? source : decode(source)).replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const typed = asTyped(text);
  if (/^\s*```/m.test(typed))
    throw new InputError("The rules hold a Markdown fence (```); keep only what is inside it");
  const document = parseDocument(asYaml(typed));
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
  for (const field of FIELDS) {
    const isList = Array.isArray(parsed.data.fields[field]);
    for (const [at, rule] of rulesFor(parsed.data, field).entries()) {
      checkRule(field, rule, `Invalid rules: fields.${field}${isList ? `[${at}]` : ""}`);
    }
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
  if (rule.cents && field !== "price" && field !== "regularPrice") {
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

function decode(bytes: Uint8Array): string {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  const decoder = new TextDecoder(isLittle ? "utf-16le" : isBig ? "utf-16be" : "utf-8", { fatal: true });
  return attempt("The rules are neither UTF-8 nor UTF-16; save the file as UTF-8", () => decoder.decode(bytes));
}

/** Undoes what copying from a chat or a web page adds: a Markdown fence and no-break spaces. Lines keep their numbers. */
function asTyped(text: string): string {
  return withPlainSpaces(text).replace(/^(\s*)(?:`{3,}|~{3,}).*(\n[\s\S]*?)(?:`{3,}|~{3,})\s*$/, "$1$2");
}

function withPlainSpaces(text: string): string {
  return text
    .split(LITERAL)
    .map((part, at) => (at % 2 === 1 ? part : part.replace(NO_BREAK_SPACE, " ")))
    .join("");
}

/** JSON is YAML already, but for the comments that editors allow in it; and YAML forbids indenting with tabs. */
function asYaml(text: string): string {
  const spaced = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "    "));
  if (!/^\s*(\{|\/[/*])/.test(spaced)) return spaced;
  return spaced.replace(/("(?:[^"\\\n]|\\.)*"|'[^'\n]*')|\/\/.*|\/\*[\s\S]*?\*\//g, (found, quoted) =>
    quoted ? found : found.replace(/[^\n]/g, " "),
  );
}
