import { isListType } from "@crawldeck/model/field-types";
import type { FieldDefinition } from "@crawldeck/model/fields";
import { type PageRule, type ResponseRule, type Rule, rulesFor } from "@crawldeck/model/rules";
import { decodeHTML } from "entities/decode";
import { type Claim, type Report, writtenOf } from "../claim";
import type { Context } from "../context";
import { parsePath, valuesAt } from "../json/json-path";
import { listOf, scalarOf } from "../json/json-value";
import { scriptValues } from "../json/script-values";
import { decimalMarkOf, localeOf } from "../page/locale";
import { printedAmount } from "../page/notation";
import type { Page } from "../page/page";
import { type Select, selectorEngine } from "../page/selector-engine";
import { attribute, type Element, sourceOf, textOf } from "../page/tree";
import { dataOf } from "../requests/answers";
import { parseAmount, shifted } from "../values/amount";
import { categoryPathOf } from "../values/category-path";
import { signIn } from "../values/currency";
import { machineAmount } from "../values/machine-amount";
import { booleanOf, normalize } from "../values/normalize";
import { splitAmount } from "../values/split-amount";
import { pastStruckMatches } from "./struck-matches";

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
  // A response names the list price whether or not there is a sale.
  const paid = Number(claims.findLast(({ field }) => field === "price")?.value);
  const isNoSale = ({ field, answer, value }: Claim) => field === "regularPrice" && answer && Number(value) <= paid;
  return { claims: claims.filter((claim) => !isNoSale(claim)), productScore: 0 };
}

export function* claimsOf(context: Context, select: Select, field: FieldDefinition, rules: Rule[]): Generator<Claim> {
  for (const rule of rules) {
    const matches = "request" in rule ? inResponse(context, field, rule) : inPage(context, select, field, rule);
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

function* inPage(context: Context, select: Select, field: FieldDefinition, rule: PageRule): Generator<Claim> {
  const struckLast: Select = (css) => pastStruckMatches(context, select, css);
  for (const { element, text, raw } of findTexts(context.page, field.key === "price" ? struckLast : select, rule)) {
    const claim = { field: field.key, raw, confidence: 1, element, path: "css" in rule ? rule.attribute : rule.path };
    yield typed(context, field, rule, claim, text, isShown(element, rule) ? element : null);
  }
}

function* inResponse(context: Context, field: FieldDefinition, rule: ResponseRule): Generator<Claim> {
  const answer = context.answers?.(rule.request);
  if (!answer) return;
  const { path, map, value } = rule;
  for (const text of path === undefined ? [answer.text] : textsAt(dataOf(answer), path)) {
    const found = matchIn(text, rule.pattern);
    const raw = found && (value ?? (map ? Object.entries(map).find(([word]) => word === found.trim())?.[1] : found));
    if (!raw) continue;
    const claim = { field: field.key, raw, confidence: 1, element: null, answer, path };
    // Hundredths are whole, so the shop has changed its unit.
    if (rule.cents && /[.,]\d*[1-9]|[.,]00\b/.test(raw)) continue;
    if (field.type === "availability" && /^-?\d+$/.test(raw)) yield { ...claim, value: String(Number(raw) > 0) };
    else yield typed(context, field, rule, claim, text, null);
  }
}

/** Each text that a rule finds in the page, and what its pattern leaves of it. */
export function* findTexts(page: Page, select: Select, rule: PageRule) {
  for (const element of select("css" in rule ? rule.css : rule.script).slice(0, MAX_MATCHES)) {
    for (const text of textsOf(page, element, rule)) {
      const raw = matchIn(text, rule.pattern);
      if (raw) yield { element, text, raw };
    }
  }
}

/** A pattern's first group, or else its whole match. */
export function matchIn(text: string, pattern: string | undefined): string | null {
  const match = pattern === undefined ? [text] : new RegExp(pattern).exec(text);
  const raw = match?.[1] ?? match?.[0];
  return raw?.trim() ? raw : null;
}

/** `shown` is the element whose visible text the claim is. */
function typed(
  context: Context,
  { type }: FieldDefinition,
  rule: Rule,
  claim: Claim,
  text: string,
  shown: Element | null,
) {
  const { raw } = claim;
  if (type === "amount") return { ...claim, value: amountOf(context, shown, rule, raw), currency: signIn(text) };
  if (type === "number" && shown) return { ...claim, value: inLocale(context.page, raw) };
  // The pattern was the question, as in "Vegan".
  if (type === "boolean" && rule.pattern) return { ...claim, value: String(booleanOf(raw.trim()) ?? true) };
  return claim;
}

function textsOf(page: Page, element: Element, rule: PageRule): string[] {
  if ("script" in rule) {
    const values = scriptValues(sourceOf(element) || textOf(page, element, page.bytes.length));
    return textsAt(
      values.map(({ value }) => value),
      rule.path,
    );
  }
  if (rule.attribute) return [attribute(element, rule.attribute.toLowerCase()) ?? ""];
  if (element.tag === "script") return [sourceOf(element)];
  return [decodeHTML(sourceOf(element)) || textOf(page, element, 20_000) || (attribute(element, "content") ?? "")];
}

function textsAt(roots: readonly unknown[], path: string): string[] {
  const steps = parsePath(path) ?? [];
  return roots
    .flatMap((root) => valuesAt(root, steps).flatMap(listOf))
    .flatMap((value) => (typeof value === "boolean" ? String(value) : (scalarOf(value) ?? [])))
    .slice(0, MAX_MATCHES);
}

function amountOf(context: Context, shown: Element | null, rule: Rule, raw: string): string | undefined {
  if (/^\s*[-−]\D?\d/.test(raw)) return undefined;
  const joined = shown && !rule.pattern && !rule.cents ? splitAmount(context.page, shown) : null;
  const printed = (element: Element) =>
    rule.cents ? parseAmount(raw) : printedAmount(context.page, raw, signIn(textOf(context.page, element, 100)));
  const amount = joined ?? (shown ? printed(shown) : machineAmount(raw, context.shownAmounts));
  if (amount === null) return undefined;
  return rule.cents ? shifted(amount, 2) : amount;
}

function isShown(element: Element, rule: PageRule): boolean {
  return "css" in rule && !rule.attribute && element.tag !== "script" && element.tag !== "meta";
}

/** "1.250 kg" is a fraction in English and a thousand in German, so the page's language decides. */
function inLocale(page: Page, raw: string): string {
  const separator = decimalMarkOf(localeOf(page).language);
  return raw.replace(/\d+[.,]\d{3}(?![\d.,]*\d)/, (number, at) =>
    /\d[.,]$/.test(raw.slice(0, at)) ? number : `${parseAmount(number, separator)}`.replace(/\.\d{3}$/, "$&0"),
  );
}
