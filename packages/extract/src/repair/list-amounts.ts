import { shownOf } from "@crawldeck/model/capture";
import { utf8Of } from "../charset/decode-html";
import { contextOf } from "../context";
import { readShell } from "../extract-page";
import { parsePage } from "../page/page";
import type { PriceTag } from "../page/price-tags";
import { attribute, attributesOf, type Element, sourceOf, textCount, textOf } from "../page/tree";
import type { PageInput } from "../page-input";
import { answersIn } from "../requests/answers-in";
import { roleOf } from "../strategies/dom/price-roles";
import { CURRENT_NAME, FORMER_NAME, OTHER_NAME } from "../strategies/dom/price-words";
import { type VisiblePage, visiblePageOf } from "../strategies/dom/visible-page";
import { IGNORED_ATTRIBUTE } from "../suggest/find-places";
import { asPrice, NUMBER, parseAmount, shifted } from "../values/amount";
import { splitAmount } from "../values/split-amount";

/** A number in a page, with what the page says of it. */
export interface Amount {
  /** Names its place, alike in all pages of one template. */
  slot: string;
  value: string;
  /** "former" is struck through or called old. "other" is a saving, an instalment, a net or a members' price. */
  role: "former" | "other" | "current" | "plain";
  /** Its place among the page's texts, if a buyer sees it as money. */
  shownAt: number | null;
}

export interface PageAmounts {
  amounts: Amount[];
  /** The percentages that the page announces as taken off. */
  discounts: number[];
}

type Found = Omit<Amount, "slot"> & { place: string };

/** The later numbers of a place are a list's, and line up with nothing. */
const MOST_IN_A_PLACE = 6;
const MOST_AMOUNTS = 4000;
const MOST_TAGS = 300;
const BARE = new RegExp(`^(?:${NUMBER})$`);
const KEYED_NUMBER = /(?<![\w.,])\d{1,10}(?:[.,]\d{1,3}){0,2}(?![\w])/g;
const DISCOUNT =
  /(?<![\d%] ?)[-−–] ?(\d\d?) ?%|(\d\d?) ?% ?(?:off|rabatt|korting|desc)|(?:save|sale|скидка) (\d\d?) ?%/gi;
const OTHER_KEY = /\b(net|excl?|ex ?vat|vat|tax|cost|low\w*|min|max|high\w*|month\w*)\b/;

/** Every number that a rule might take for the price: in text, attributes, scripts and data responses. */
export function listAmounts(input: PageInput): PageAmounts {
  const { body, contentType } = shownOf(input);
  const page = parsePage(utf8Of(body, contentType).bytes, input.url);
  const visible = visiblePageOf(contextOf(page, null));
  const answers = answersIn(input, readShell);
  function* everywhere(): Generator<Found> {
    yield* inTexts(visible);
    for (const name of Object.keys(input.rules?.requests ?? {})) yield* inSource(name, answers(name)?.text ?? "");
    // Where a page has too many numbers, those of its largest scripts are the ones to leave out.
    const scripts = page.elements.filter(({ tag }) => tag === "script");
    const [small, large] = [scripts.filter(isSmall), scripts.filter((script) => !isSmall(script))];
    for (const script of small) yield* inScript(script);
    for (const element of page.elements) yield* inAttributes(element);
    for (const script of large) yield* inScript(script);
  }
  const counts = new Map<string, number>();
  const amounts: Amount[] = [];
  for (const { place, ...amount } of everywhere()) {
    const count = counts.get(place) ?? 0;
    if (count === MOST_IN_A_PLACE) continue;
    counts.set(place, count + 1);
    if (amounts.push({ ...amount, slot: `${place} ${count}` }) === MOST_AMOUNTS) break;
  }
  const discounts = page.texts
    .filter(({ value, parent }) => value.length < 80 && value.includes("%") && !visible.cardOf(parent))
    .flatMap(({ value }) => [...value.matchAll(DISCOUNT)].map((match) => Number(match[1] ?? match[2] ?? match[3])));
  return { amounts, discounts: [...new Set(discounts)] };
}

function* inTexts(visible: VisiblePage): Generator<Found> {
  const tags = [...visible.priceTags, ...bareTags(visible)].sort((one, other) => one.firstText - other.firstText);
  const near = tags
    .map((tag, at) => ({ tag, at, distance: visible.distanceTo(tag.firstText) }))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_TAGS);
  for (const { tag, at } of near) {
    const { isStruck, isFormer, isOther, isBeforeTax, isCurrent } = roleOf(visible, tag, tags[at - 1], tags[at + 1]);
    const role = isStruck || isFormer ? "former" : isOther || isBeforeTax ? "other" : isCurrent ? "current" : "plain";
    const isMoney = tag.sign !== null || /[.,]\d\d$/.test(tag.raw) || tag.endText - tag.firstText > 1;
    const isShown = isMoney && !visible.isHidden(tag.element) && visible.isOwn(tag.element);
    const place = `${role} ${pathOf(tag.element)}`;
    yield { place, value: tag.amount, role, shownAt: isShown ? tag.firstText : null };
    if (/^\d{3,}$/.test(tag.raw))
      yield { place: `${place} cents`, value: asPrice(shifted(tag.raw, 2)), role, shownAt: null };
  }
}

/** Numbers with no sign and no name, which a style sheet makes into prices. */
function bareTags({ page, priceTags }: VisiblePage): PriceTag[] {
  const taken = new Uint8Array(page.texts.length);
  for (const { firstText, endText } of priceTags) taken.fill(1, firstText, endText);
  const tags: PriceTag[] = [];
  for (const element of page.elements) {
    const { firstText, endText } = element;
    const count = textCount(element);
    if (count === 0 || count > 3 || !/^\d/.test(page.texts[firstText]?.value ?? "")) continue;
    if (taken.subarray(firstText, endText).includes(1)) continue;
    const raw = textOf(page, element, 21);
    const amount = count > 1 ? splitAmount(page, element) : BARE.test(raw) ? parseAmount(raw) : null;
    if (amount === null) continue;
    taken.fill(1, firstText, endText);
    const holder = count === 1 ? (page.texts[firstText]?.parent ?? element) : element;
    tags.push({ amount: asPrice(amount), sign: null, raw, element: holder, firstText, endText, before: "", after: "" });
  }
  return tags;
}

/** Class names that hold a digit may differ from page to page, so only their stems count. */
function pathOf(element: Element): string {
  const names = (attribute(element, "class") ?? "").replace(/[^\s_-]*\d\S*/g, "").slice(0, 60);
  return `${element.parent?.parent?.tag}>${element.parent?.tag}>${element.tag}.${names}`;
}

const isSmall = (script: Element) => script.end - script.start < 5000;

/** A script is known by its id, or else by its first word. */
function inScript(script: Element): Generator<Found> {
  const source = sourceOf(script);
  return inSource(
    `script ${attribute(script, "id")?.replace(/\d/g, "") ?? /[A-Za-z_.]+/.exec(source.slice(0, 60))?.[0]}`,
    source,
  );
}

function* inAttributes(element: Element): Generator<Found> {
  const attributes = attributesOf(element);
  for (let at = 0; at < attributes.length; at += 2) {
    const name = attributes[at] ?? "";
    if (IGNORED_ATTRIBUTE.test(name) || /^(href|src|id)$/.test(name) || !/\d/.test(attributes[at + 1] ?? "")) continue;
    const label = attribute(element, "itemprop") ?? attribute(element, "property") ?? attribute(element, "name") ?? "";
    yield* inSource(`${element.tag}[${name}]`, ` ${label} ${name}=${attribute(element, name)}`);
  }
}

/** A number's place in data or in code is the key before it. */
function* inSource(source: string, text: string): Generator<Found> {
  for (const { 0: number, index } of text.matchAll(KEYED_NUMBER)) {
    const lead = /([A-Za-z_][\w:-]*)[^A-Za-z\d]{0,10}$/.exec(text.slice(Math.max(0, index - 48), index))?.[1];
    const amount = lead && (/^\d+\.\d+$/.test(number) ? number : parseAmount(number));
    if (!lead || !amount || Number(amount) === 0) continue;
    const words = lead
      .replace(/(?<=[a-z])(?=[A-Z])|[-_:]+/g, " ")
      .toLowerCase()
      .trim();
    const isOther = OTHER_NAME.test(words) || OTHER_KEY.test(words);
    const isFormer = FORMER_NAME.test(words) || /^(list|regular)\b/.test(words);
    const role = isFormer ? "former" : isOther ? "other" : CURRENT_NAME.test(words) ? "current" : "plain";
    const place = `${source} ${lead.replace(/\d{2,}/g, "")}`;
    yield { place, value: asPrice(amount), role, shownAt: null };
    if (/^\d{3,}$/.test(number))
      yield { place: `${place} cents`, value: asPrice(shifted(number, 2)), role, shownAt: null };
  }
}
