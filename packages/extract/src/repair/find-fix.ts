import { type Field, type FieldDefinition, labelOf } from "@crawldeck/model/fields";
import { doubtOf, doubtsOf } from "@crawldeck/model/plausible";
import { fieldText, fieldValue, type Product, type Sources } from "@crawldeck/model/product";
import { type Fix, type FixSearch, withAdditions } from "@crawldeck/model/repair";
import { differencesOf } from "@crawldeck/model/replay";
import { fieldsOf, type Rule, type Rules } from "@crawldeck/model/rules";
import { essenceOf } from "../suggest/sought-value";
import { coverPages, type Demand, type RuleReader } from "./cover-pages";
import type { PageAmounts } from "./list-amounts";
import { type Trace, tracePrices } from "./trace-prices";

/** A product's page since the onset: what history holds for it, and its last good capture with what that held. */
export interface Visited<Page> {
  page: Page;
  url: string;
  stored: Product | null;
  knownPage: Page | null;
  known: Product;
}

export interface FixInput<Page> {
  /** The alert's fields, the leading one first. */
  fields: readonly Field[];
  rules: Rules | null;
  visited: Visited<Page>[];
  /** Other visits to those products during the break, when a page may have had another layout or a sale. */
  revisited: Visited<Page>[];
  /** Whether more products may be broken than these. */
  isSample: boolean;
  /** Pages that a fix must leave as they are: from before the onset, and those that show no product. */
  others: Page[];
  extract(page: Page, rules: Rules | null): Promise<Reading>;
  listAmounts(page: Page): Promise<PageAmounts | null>;
  readerOf(field: FieldDefinition): RuleReader<Page>;
}

type Reading = { product: Product | null; sources: Sources };
type Seen<Page> = Visited<Page> & Reading;
type Case<Page> = Seen<Page> & { trace?: Trace };
type Healthy<Page> = { page: Page; product: Product | null };

const MOST_HEALTHY = 40;
/** A field beside the price is found on fewer pages, and proven on all. */
const SEARCHED = 40;
const STRONG = { products: 20, share: 0.98, healthy: 10 };

const noFix = (reason: string): FixSearch => ({ fix: null, reason });
const isSoldOut = (product: Product | null) => /^(out_of_stock|discontinued)$/.test(product?.availability ?? "");

/** Looks for rules that bring back all the fields that broke together, and proves them with the whole extractor. */
export async function findFix<Page>(input: FixInput<Page>): Promise<FixSearch> {
  const catalogue = fieldsOf(input.rules);
  const alerted = input.fields.flatMap((key) => catalogue.find((field) => field.key === key) ?? []);
  const isFailing = new Set(alerted.flatMap((field) => brokenIn(input.visited, field, ({ stored }) => stored)));
  const failing = input.visited.filter((visit) => isFailing.has(visit));
  const brokenBy = (field: FieldDefinition) => brokenIn(failing, field, ({ stored }) => stored);
  const hasBroken = (field: FieldDefinition) =>
    brokenBy(field).length >
    (alerted.includes(field) ? 0 : failing.filter(({ known }) => fieldText(known, field.key)).length / 2);
  // The price goes first, since its rule often brings the currency with it.
  const fields = [...new Set([...alerted, ...catalogue])]
    .filter(hasBroken)
    .sort((one, other) => Number(other.key === "price") - Number(one.key === "price"));
  const [lead] = fields;
  const [supplied] = alerted.length === 0 ? input.fields : [];
  if (!lead && supplied)
    return noFix(`No rule defines ${supplied}. Add it as a custom field with a rule, and then backfill.`);
  if (!lead) return noFix("No archived product page has lost a value since the onset, or shows a wrong one.");

  const read = <Each extends { page: Page }>(pages: readonly Each[], rules: Rules | null) =>
    Promise.all(pages.map(async (each) => ({ ...each, ...(await input.extract(each.page, rules)) })));
  const isUnmoved = ({ stored, known }: Visited<Page>) => fieldText(stored, lead.key) === fieldText(known, lead.key);
  // Where values are misread, one that has moved a little may be misread too, and is no witness.
  const isMisread = failing.filter(({ stored }) => fieldText(stored, lead.key) !== null).length * 2 > failing.length;
  const steady = input.visited
    .filter((visit) => !isFailing.has(visit) && (!isMisread || isUnmoved(visit)))
    .slice(0, MOST_HEALTHY);
  const healthy = await read([...steady, ...input.others.map((page) => ({ page }))], input.rules);
  let cases: Case<Page>[] = await read(failing, input.rules);
  const additions: Fix["additions"] = [];
  for (const field of fields) {
    const broken = brokenIn(cases, field, ({ product }) => product);
    if (broken.length < 2) continue;
    const again: Case<Page>[] = [];
    if (field.key === "price") {
      const company = saleAmong(input.visited.filter((visit) => !isFailing.has(visit)));
      again.push(...brokenIn(await read(input.revisited, input.rules), field, ({ product }) => product));
      // Apart, so that no product counts twice as evidence.
      for (const pages of [broken, again]) await trace(input, pages, company);
    }
    const sought = [...broken, ...again.filter(({ trace }) => trace?.kind === "price")];
    const rules = await coverPages(demandsOf(field, sought, cases, healthy), input.readerOf(field));
    if (rules.length === 0 || !(await isTelling(input, field, rules, broken))) {
      if (field === lead && broken.length * 2 > brokenBy(lead).length) return noFix(whyNot(lead, broken));
      continue;
    }
    additions.push({
      field: field.key,
      rules,
      isFirst: broken.some(({ sources }) => sources[field.key]?.strategy === "rules"),
    });
    cases = await read(cases, withAdditions(input.rules, additions));
  }

  const after = additions.length > 0 ? await read(healthy, withAdditions(input.rules, additions)) : healthy;
  const changed = healthy.filter(({ product }, at) => differencesOf(product, after[at]?.product ?? null).length > 0);
  if (changed.length > 0)
    return noFix(`The best rule would change ${changed.length} of ${healthy.length} healthy pages.`);
  return prove(input, { lead, fields, cases, additions, healthy: healthy.length });
}

/** The pages on which a field that the product had is lost, or has a value that cannot follow from the last one. */
function brokenIn<Each extends { known: Product }>(
  pages: readonly Each[],
  { key, needsStock }: FieldDefinition,
  productOf: (page: Each) => Product | null,
): Each[] {
  const had = pages.filter(({ known }) => fieldText(known, key) !== null);
  const values = had.map((page) => ({ value: fieldText(productOf(page), key), known: page.known }));
  const doubts = doubtsOf(key, values);
  return had.filter((page, at) => {
    if (values[at]?.value !== null) return doubts[at] !== null;
    return !(needsStock && isSoldOut(productOf(page)) && !isSoldOut(page.known));
  });
}

/** The percentages by which these products' prices have fallen, if nearly all of them have. */
function saleAmong(unbroken: readonly Pick<Visited<unknown>, "stored" | "known">[]): number[] {
  const falls = unbroken.flatMap(({ stored, known }) =>
    stored?.price && known.price ? Math.round(100 * (1 - Number(stored.price) / Number(known.price))) : [],
  );
  const fallen = falls.filter((percent) => percent >= 5);
  return fallen.length >= 5 && fallen.length >= 0.8 * falls.length ? [...new Set(fallen)] : [];
}

async function trace<Page>(input: FixInput<Page>, broken: Case<Page>[], company: number[]): Promise<void> {
  const pages = await Promise.all(
    broken.map(async ({ page, knownPage, known }) => ({
      known: { price: known.price ?? "", regularPrice: known.regularPrice },
      now: (await input.listAmounts(page)) ?? { amounts: [], discounts: [] },
      before: knownPage && (await input.listAmounts(knownPage)),
    })),
  );
  const traces = tracePrices(pages, company);
  for (const [at, each] of broken.entries()) each.trace = traces[at];
}

function demandsOf<Page>(
  field: FieldDefinition,
  broken: Case<Page>[],
  cases: Case<Page>[],
  healthy: Healthy<Page>[],
): Demand<Page>[] {
  const { key, type } = field;
  const essenceIn = (product: Product | null) => {
    const value = fieldValue(product, key) ?? null;
    return value === null ? null : essenceOf(type, value);
  };
  const keep = ({ page, product }: Healthy<Page>): Demand<Page> => ({
    page,
    judge: (value) => (value === essenceIn(product) ? "harmless" : "wrong"),
  });
  const seek = ({ page, known, product, trace: ofPrice }: Case<Page>): Demand<Page> => {
    const trace = key === "price" ? ofPrice : undefined;
    if (trace?.kind === "price")
      return { page, sought: trace.value, judge: (value) => (value === trace.value ? "right" : "wrong") };
    if (trace)
      return { page, judge: (value) => (trace.kind === "absent" && value === known.price ? "harmless" : "wrong") };
    // A page that names another currency means it, whatever else it mentions.
    if (type === "currency" && product?.currency) return keep({ page, product });
    const isOff = (value: string) =>
      doubtOf(key, value, known) !== null || (type === "amount" && Number(value) <= Number(product?.price));
    return {
      page,
      sought: fieldValue(known, key) ?? undefined,
      judge: (value) => (value === essenceIn(known) ? "right" : isOff(value) ? "wrong" : "harmless"),
    };
  };
  const rest = cases.filter(
    (each) => !broken.includes(each) && (essenceIn(each.product) !== null || type === "amount"),
  );
  const most = key === "price" ? Infinity : SEARCHED;
  return [...broken.slice(0, most).map(seek), ...rest.slice(0, most).map(keep), ...healthy.map(keep)];
}

/** Finding the last known value proves little where any page may hold it, as with "true" for a product in stock. */
async function isTelling<Page>(input: FixInput<Page>, field: FieldDefinition, rules: Rule[], broken: Case<Page>[]) {
  if (field.key === "price") return true;
  const pages = await Promise.all(
    broken.slice(0, SEARCHED).map(async ({ page, known }) => ({
      value: (await input.readerOf(field).tryRules(page, rules)).find((value) => value !== null),
      known: essenceOf(field.type, fieldValue(known, field.key) ?? ""),
    })),
  );
  const found = pages.filter(({ value }) => value !== undefined);
  const matching = found.filter(({ value, known }) => value === known);
  if (matching.length < 0.75 * found.length) return false;
  if (new Set(matching.map(({ known }) => known)).size > 1) return true;
  if (new Set(found.map(({ known }) => known)).size > 1) return false;
  const isWorded = (rule: Rule) => ("css" in rule && !rule.attribute) || /stock|avail/i.test(JSON.stringify(rule));
  return field.type === "availability" ? rules.every(isWorded) : field.type !== "boolean" && field.type !== "number";
}

function whyNot<Page>({ key, type }: FieldDefinition, broken: Case<Page>[]): string {
  const count = (kind: Trace["kind"]) => broken.filter(({ trace }) => trace?.kind === kind).length;
  if (type === "currency" && broken.some(({ product }) => product?.currency))
    return "The pages name another currency, which no rule should overrule.";
  if (count("unclear") > 0)
    return `On ${count("unclear")} of ${broken.length} broken pages, nothing tells which amount is the one that a buyer pays.`;
  if (count("absent") * 2 > broken.length)
    return "No amount in the broken pages follows their last known prices and could be the one that a buyer pays.";
  return `No rule reads the ${labelOf(key).toLowerCase()} on the broken pages and leaves the healthy ones alone.`;
}

interface Trial<Page> extends Pick<Fix, "additions" | "healthy"> {
  lead: FieldDefinition;
  fields: FieldDefinition[];
  cases: Case<Page>[];
}

function prove<Page>(
  { isSample }: FixInput<Page>,
  { lead, fields, cases, additions, healthy }: Trial<Page>,
): FixSearch {
  const outcomeOf = (field: FieldDefinition) => {
    const broken = brokenIn(cases, field, ({ stored }) => stored);
    const left = new Set(brokenIn(cases, field, ({ product }) => product));
    const isMended = (each: Case<Page>) => {
      const value = fieldText(each.product, field.key);
      return field.key === "price" && each.trace?.kind === "price"
        ? value === each.trace.value
        : value !== null && !left.has(each);
    };
    const recovered = broken.filter(isMended);
    const isSpoilt = (each: Case<Page>) =>
      ![null, fieldText(each.stored, field.key)].includes(fieldText(each.product, field.key));
    return { field: field.key, broken, recovered, spoilt: broken.filter((each) => !isMended(each) && isSpoilt(each)) };
  };
  const outcomes = fields.map(outcomeOf);
  const { broken, recovered } = outcomeOf(lead);
  const spoilt = outcomes.find((outcome) => outcome.spoilt.length > 0);
  if (spoilt)
    return noFix(
      `The best rule gives ${spoilt.spoilt.length} of ${spoilt.broken.length} broken pages a doubtful ${labelOf(spoilt.field).toLowerCase()}.`,
    );
  if (recovered.length * 2 <= broken.length)
    return noFix(`The best rule recovers only ${recovered.length} of ${broken.length} products.`);
  if (
    recovered.some(({ product, known }) => product?.currency && known.currency && product.currency !== known.currency)
  )
    return noFix("The amounts that were found are in another currency than the last known prices.");

  const moved = recovered.filter(({ product, known }) => product?.price !== known.price);
  const weaknesses: [boolean, string][] = [
    [recovered.length < STRONG.products, `It was proven on fewer than ${STRONG.products} products.`],
    [recovered.length < STRONG.share * broken.length, "It leaves some products broken."],
    [healthy < STRONG.healthy, `It was tried on fewer than ${STRONG.healthy} healthy pages.`],
    [
      recovered.some(({ trace }) => trace?.kind === "price" && trace.isGuess),
      "The prices have moved, and the pages do not mark a sale.",
    ],
    [recovered.some(({ stored, trace }) => trace && stored?.price), "It overrules a price that the pages also show."],
  ];
  const fix: Fix = {
    ...{ additions, healthy, isSample, broken: broken.length, recovered: recovered.length },
    fields: outcomes.map(({ field, ...pages }) => ({
      field,
      broken: pages.broken.length,
      recovered: pages.recovered.length,
    })),
    hasMoved: lead.key === "price" && moved.length * 2 > recovered.length,
    weakness: weaknesses.find(([holds]) => holds)?.[1] ?? null,
    examples: recovered.slice(0, 5).map(({ url, known, stored, product }) => {
      const [last, then, fixed] = [known, stored, product].map((each) =>
        fieldText(each, lead.key)?.slice(0, 200).toWellFormed(),
      );
      return { url, name: known.name, known: last ?? null, stored: then ?? null, fixed: fixed ?? null };
    }),
  };
  return { fix, reason: null };
}
