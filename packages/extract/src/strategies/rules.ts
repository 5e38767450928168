import { isListType } from "@crawldeck/model/field-types";
import type { FieldDefinition } from "@crawldeck/model/fields";
import { type Rule, rulesFor } from "@crawldeck/model/rules";
import { decodeHTML } from "entities/decode";
import { type Claim, type Report, writtenOf } from "../claim";
import type { Context } from "../context";
import { parsePath, valuesAt } from "../json/json-path";
import { listOf, scalarOf } from "../json/json-value";
import { scriptValues } from "../json/script-values";
import type { Page } from "../page/page";
import { type Select, selectorEngine } from "../page/selector-engine";
import { attribute, type Element, sourceOf, tagged, textOf } from "../page/tree";
import { parseAmount, shifted } from "../values/amount";
import { categoryPathOf } from "../values/category-path";
import { signIn } from "../values/currency";
import { machineAmount } from "../values/machine-amount";
import { booleanOf, normalize } from "../values/normalize";
import { splitAmount } from "../values/split-amount";

const MAX_MATCHES = 200;
const MAX_REJECTIONS = 3;

/** For each field, the first valid value that its rules find, and the invalid ones that came before it. */
export function readRules(context: Context): Report {
  const claims: Claim[] = [];
  if (!context.rules) return { claims, productScore: 0 };
  const select = selectorEngine(context.page);
  for (const field of context.fields) {
    let rejected = 0;
    for (const claim of claimsOf(context, select, field, rulesFor(context.rules, field.key))) {
      const isValid = "value" in normalize(field.type, writtenOf(claim), context.page.baseUrl);
      if (isValid || rejected++ < MAX_REJECTIONS) claims.push(claim);
      if (isValid) break;
    }
  }
  return { claims, productScore: 0 };
}

export function* claimsOf(context: Context, select: Select, field: FieldDefinition, rules: Rule[]): Generator<Claim> {
  for (const rule of rules) {
    const matches = matchesOf(context, select, field, rule);
    if (!isListType(field.type)) yield* matches;
    else {
      const all = [...matches];
      const items = all.map(({ raw }) => raw);
      const parts =
        field.type === "path"
          ? categoryPathOf(
              context,
              items.flatMap((item) => item.split(/[>›»]/)),
            )
          : items;
      if (all[0] && parts) yield { ...all[0], parts };
    }
  }
}

function* matchesOf(context: Context, select: Select, { key, type }: FieldDefinition, rule: Rule): Generator<Claim> {
  const pattern = rule.pattern === undefined ? null : new RegExp(rule.pattern);
  for (const element of select("css" in rule ? rule.css : rule.script).slice(0, MAX_MATCHES)) {
    for (const text of textsOf(context.page, element, rule)) {
      const match = pattern?.exec(text);
      const raw = pattern ? (match?.[1] ?? match?.[0]) : text;
      if (!raw?.trim()) continue;
      const claim = { field: key, raw, confidence: 1, element, path: "css" in rule ? rule.attribute : rule.path };
      if (type === "amount") yield { ...claim, value: amountOf(context, element, rule, raw), currency: signIn(text) };
      else if (type === "number" && isShown(element, rule)) yield { ...claim, value: inLocale(context.page, raw) };
      // The pattern was the question, as in "Vegan".
      else if (type === "boolean" && pattern) yield { ...claim, value: String(booleanOf(raw.trim()) ?? true) };
      else yield claim;
    }
  }
}

function textsOf(page: Page, element: Element, rule: Rule): string[] {
  if ("script" in rule) {
    const steps = parsePath(rule.path) ?? [];
    return scriptValues(sourceOf(element) || textOf(page, element, page.rawHtml.length))
      .flatMap(({ value }) => valuesAt(value, steps).flatMap(listOf))
      .flatMap((value) => (typeof value === "boolean" ? String(value) : (scalarOf(value) ?? [])))
      .slice(0, MAX_MATCHES);
  }
  if (rule.attribute) return [attribute(element, rule.attribute.toLowerCase()) ?? ""];
  if (element.tag === "script") return [sourceOf(element)];
  return [decodeHTML(sourceOf(element)) || textOf(page, element, 20_000) || (attribute(element, "content") ?? "")];
}

function amountOf(context: Context, element: Element, rule: Rule, raw: string): string | undefined {
  if (/^\s*[-−]\D?\d/.test(raw)) return undefined;
  const joined = isShown(element, rule) && !rule.pattern && !rule.cents ? splitAmount(context.page, element) : null;
  const amount = joined ?? (isShown(element, rule) ? parseAmount(raw) : machineAmount(raw, context.shownAmounts));
  if (amount === null) return undefined;
  return rule.cents ? shifted(amount, 2) : amount;
}

function isShown(element: Element, rule: Rule): boolean {
  return "css" in rule && !rule.attribute && element.tag !== "script" && element.tag !== "meta";
}

/** "1.250 kg" is a fraction in English and a thousand in German, so the page's language decides. */
function inLocale(page: Page, raw: string): string {
  const [html] = tagged(page, "html");
  const language = /^[a-z]{2,3}(-[a-z]{2})?\b/i.exec((html && attribute(html, "lang")) ?? "")?.[0] ?? "en";
  const separator = (1.5).toLocaleString(language).includes(",") ? "," : ".";
  return raw.replace(/\d+[.,]\d{3}(?![\d.,]*\d)/, (number, at) =>
    /\d[.,]$/.test(raw.slice(0, at)) ? number : `${parseAmount(number, separator)}`.replace(/\.\d{3}$/, "$&0"),
  );
}
