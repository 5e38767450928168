import type { Candidate } from "@crawldeck/model/candidate";
import { shownOf } from "@crawldeck/model/capture";
import type { FieldValue } from "@crawldeck/model/field-types";
import type { FieldDefinition } from "@crawldeck/model/fields";
import type { Rule } from "@crawldeck/model/rules";
import { utf8Of } from "../charset/decode-html";
import { writtenOf } from "../claim";
import { contextOf } from "../context";
import { candidateOf } from "../evidence";
import { type PageInput, readShell } from "../extract-page";
import { parsePage } from "../page/page";
import { selectorEngine } from "../page/selector-engine";
import { answersIn } from "../requests/answers-in";
import { isStruckThrough } from "../strategies/dom/price-roles";
import { claimsOf } from "../strategies/rules";
import { normalize } from "../values/normalize";
import { findPlaces, findPlacesInAnswer, type Place } from "./find-places";
import { ruleCost } from "./rule-cost";
import { essenceOf, soughtValue } from "./sought-value";

export type PageAndField = PageInput & { field: FieldDefinition };

const MOST_PLACES = 16;
const TRIED_FOR_A_PLACE = 24;
const KEPT_FOR_A_PLACE = 10;

/** What each list of rules yields for the field, from one parse of the page. */
export function tryRules(input: PageAndField & { ruleLists: Rule[][] }): (string | null)[] {
  return input.ruleLists.map(openPage(input).valueBy);
}

/** Rules that find `value` in this page, and the first place where it stands. */
export function proposeRules(input: PageAndField & { value: FieldValue }): { rules: Rule[]; place: Candidate | null } {
  const { field } = input;
  const value = essenceOf(field.type, input.value);
  const { page, answers, valueBy } = openPage(input);
  const sought = soughtValue(field.type, input.value, page.baseUrl);
  function* allPlaces(): Generator<Place<Rule>> {
    for (const answer of Object.keys(input.rules?.requests ?? {}).flatMap((name) => answers(name) ?? []))
      yield* findPlacesInAnswer(answer, sought);
    yield* findPlaces(page, sought);
  }
  const rules = new Map<string, Rule>();
  let first: Candidate | null = null;
  let places = 0;
  for (const { rules: rulesOfPlace, ...place } of allPlaces()) {
    first ??= candidateOf(page, { ...place, field: field.key, value, strategy: "rules", confidence: 1 });
    // In a sale, the last known price is the struck one.
    if (field.key === "price" && place.element && isStruckThrough(place.element)) continue;
    const working = rulesOfPlace()
      .sort((one, other) => ruleCost(one) - ruleCost(other))
      .filter((_, index, all) => index < TRIED_FOR_A_PLACE || index >= all.length - 6)
      .filter((rule) => valueBy([rule]) === value);
    for (const rule of working.slice(0, KEPT_FOR_A_PLACE)) rules.set(JSON.stringify(rule), rule);
    if (++places === MOST_PLACES) break;
  }
  return { rules: [...rules.values()], place: first };
}

export function openPage(input: PageAndField) {
  const { field } = input;
  const { body, contentType } = shownOf(input);
  const page = parsePage(utf8Of(body, contentType).bytes, input.url);
  const answers = answersIn(input, readShell);
  const context = { ...contextOf(page, null), answers };
  const select = selectorEngine(page);
  const readBy = (rules: Rule[]) => {
    for (const claim of claimsOf(context, select, field, rules)) {
      const result = normalize(field.type, writtenOf(claim), page.baseUrl);
      if ("value" in result) return { value: essenceOf(field.type, result.value), element: claim.element };
    }
    return null;
  };
  return { page, answers, select, readBy, valueBy: (rules: Rule[]) => readBy(rules)?.value ?? null };
}
