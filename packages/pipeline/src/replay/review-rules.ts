import { isDeepStrictEqual } from "node:util";
import type { Domain } from "@crawldeck/db/domains/find";
import { findRules } from "@crawldeck/db/rules/find";
import { countOf } from "@crawldeck/model/count-of";
import { type Field, isAmountField, labelOf } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import { DOUBTS } from "@crawldeck/model/plausible";
import { fieldsOf, type Rules, rulesFor } from "@crawldeck/model/rules";
import type { PageServices } from "./read-page";
import { testRules } from "./test-rules";

/** A reason to think again before publishing. */
export interface Concern {
  kind: "doubtful" | "regressed" | "all-moved" | "untested";
  text: string;
}

type TestedPage = Awaited<ReturnType<typeof testRules>>["pages"][number];

/** With fewer, it is no surprise that every price has moved. */
const ENOUGH_PRICES = 5;

/**
 * Tests every field whose rules differ from the published ones, whichever the author had in view. The newest pages
 * are tested besides those of `day`, since the rules will meet their like.
 */
export async function reviewRules(services: PageServices, domain: Domain, rules: Rules, day?: string) {
  const published = await findRules(services.db, domain.id, domain.rulesVersion);
  const readersOf = (all: Rules | null, field: Field) =>
    rulesFor(all, field).map((rule) => [rule, "request" in rule && all?.requests?.[rule.request]]);
  const concerns: Concern[] = [];
  const regressed = new Map<string, TestedPage>();
  for (const { key: field } of fieldsOf(rules)) {
    if (isDeepStrictEqual(readersOf(rules, field), readersOf(published, field))) continue;
    const tested = new Map<string, TestedPage>();
    for (const each of new Set([day, undefined])) {
      const result = await testRules(services, { domainId: domain.id, field, day: each }, rules);
      for (const page of result.pages) tested.set(page.url + page.at, page);
    }
    const pages = [...tested.values()];
    concerns.push(...concernsOf(field, pages, rulesFor(rules, field).length > 0));
    for (const [key, page] of tested) if (page.outcome === "regressed") regressed.set(key, page);
  }
  return [...concerns, ...regressionsOf([...regressed.values()])];
}

/** A page regresses in any of its fields, whichever one was tested. So each harm is told once, under its own field. */
function regressionsOf(pages: TestedPage[]): Concern[] {
  const harms = pages.flatMap(({ url, changes }) => {
    const harmed = changes.filter(({ change }) => change !== "gained");
    if (harmed.length === 0) return [{ label: "Other pages", example: `${url} is taken for a product` }];
    return harmed.map(({ field, before, after }) => ({
      label: labelOf(field),
      example: `${url} goes from ${before} to ${after ?? "nothing"}`,
    }));
  });
  return [...new Set(harms.map(({ label }) => label))].map((label) => {
    const alike = harms.filter((harm) => harm.label === label);
    const text = `${label}: ${countOf(alike.length, "sampled page")} regressed. ${alike[0]?.example}.`;
    return { kind: "regressed", text };
  });
}

/** The shop may have changed since an earlier version was right. */
export async function reviewRollBack(services: PageServices, domain: Domain, version: number) {
  const rules = await findRules(services.db, domain.id, version);
  return reviewRules(services, domain, rules ?? { fields: {} });
}

function* concernsOf(field: Field, pages: TestedPage[], hasRules: boolean) {
  const concern = (kind: Concern["kind"], text: string): Concern => ({ kind, text: `${labelOf(field)}: ${text}.` });
  const doubtful = pages.filter(({ doubt }) => doubt);
  const [odd] = doubtful;
  if (odd?.doubt) {
    const example = `${odd.url} reads ${odd.value} where ${odd.lastKnown} was last known, and ${DOUBTS[odd.doubt]}`;
    yield concern("doubtful", `doubtful on ${countOf(doubtful.length, "sampled page")}. ${example}`);
  }
  const recovered = pages.filter(({ outcome }) => outcome === "recovered");
  const kept = recovered.filter(({ value, lastKnown }) => value === lastKnown).length;
  if (!odd && isAmountField(field) && recovered.length >= ENOUGH_PRICES && kept * 4 < recovered.length) {
    const moved = `${recovered.length - kept} of ${recovered.length} recovered values differ from the last known`;
    yield concern("all-moved", `${moved}. That is a shop-wide change, or another amount such as the price before tax`);
  }
  if (hasRules && !pages.some(({ isByRule }) => isByRule)) {
    const why =
      pages.length > 0 ? `they read nothing on ${countOf(pages.length, "sampled page")}` : "no page is archived";
    yield concern("untested", `the rules are untested, since ${why}`);
  }
}

/** For callers that cannot ask. `override` is how they say that the values are right. */
export function refuseDoubtful(concerns: readonly Concern[], override: string): void {
  const texts = concerns.flatMap(({ kind, text }) => (kind === "doubtful" ? text : []));
  if (texts.length > 0)
    throw new InputError(`${texts.join(" ")} Nothing was published. If those values are right, ${override}.`);
}
