import { decodeHTML } from "entities/decode";
import { FIELDS, type Field, isAmountField } from "../../model/product";
import { type Rule, type Rules, rulesFor } from "../../model/rules";
import type { Context } from "../context";
import type { Finding, Report } from "../finding";
import { parsePath, valuesAt } from "../json/json-path";
import { listOf, scalarOf } from "../json/json-value";
import { scriptValues } from "../json/script-values";
import type { Page } from "../page/page";
import { type Select, selectorEngine } from "../page/selector-engine";
import { attribute, type Element, sourceOf, textOf } from "../page/tree";
import { parseAmount, shifted } from "../values/amount";
import { signIn } from "../values/currency";
import { machineAmount } from "../values/machine-amount";
import { normalize } from "../values/normalize";
import { splitAmount } from "../values/split-amount";

const MAX_MATCHES = 200;
const MAX_REJECTIONS = 3;

/** For each field, the first valid value that its rules find, and the invalid ones that came before it. */
export function readRules(context: Context, rules: Rules): Report {
  const select = selectorEngine(context.page);
  const findings: Finding[] = [];
  for (const field of FIELDS) {
    let rejected = 0;
    for (const finding of findingsOf(context, select, field, rulesFor(rules, field))) {
      const isValid = "value" in normalize(field, finding.value ?? finding.raw, context.page.baseUrl);
      if (isValid || rejected++ < MAX_REJECTIONS) findings.push(finding);
      if (isValid) break;
    }
  }
  return { findings, productness: 0 };
}

export function* findingsOf(context: Context, select: Select, field: Field, rules: Rule[]): Generator<Finding> {
  for (const rule of rules) {
    const pattern = rule.pattern === undefined ? null : new RegExp(rule.pattern);
    for (const element of select("css" in rule ? rule.css : rule.script).slice(0, MAX_MATCHES)) {
      for (const text of textsOf(context.page, element, rule)) {
        const match = pattern?.exec(text);
        const raw = pattern ? (match?.[1] ?? match?.[0]) : text;
        if (!raw?.trim()) continue;
        const finding = { field, raw, confidence: 1, element, path: "css" in rule ? rule.attribute : rule.path };
        if (!isAmountField(field)) yield finding;
        else yield { ...finding, value: amountOf(context, element, rule, raw), currency: signIn(text) };
      }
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
  const isShown = "css" in rule && !rule.attribute && element.tag !== "script" && element.tag !== "meta";
  const joined = isShown && !rule.pattern && !rule.cents ? splitAmount(context.page, element) : null;
  const amount = joined ?? (isShown ? parseAmount(raw) : machineAmount(raw, context.shownAmounts));
  if (amount === null) return undefined;
  return rule.cents ? shifted(amount, 2) : amount;
}
