import { hash } from "node:crypto";
import type { CanonicalUrl } from "../url/canonicalize";
import { decodeEscapes } from "../url/escapes";

/** How a URL follows from a listing, when it is a further page of it or a filtered or sorted view. */
export interface Lineage {
  /** What the listing where the filtering began had chosen already. */
  base: string[];
  /** Choices made since then. */
  choices: number;
  /** The parameter of the last choice. */
  param?: string;
  /** Digests of what the first pages before it showed, and the last. */
  shown: string[];
  /** Pages in a row before it that showed nothing else. */
  repeats: number;
}

const PAGER = /^(?:p|pg|pn|pagen_\d+|.*(?:page|paged|seite|pagina|strona|sayfa)(?:[-_]?(?:no|nr|num|number|index))?)$/;
const OFFSET = /^(?:offset|start|skip|limitstart)$/;
const DATE_NAME = /^(?:.*[-_])?(?:year|month|week|day|date)$/;
const ORDER = /sort|order|^(?:dir|direction|view|mode|display|layout|limit|.*per_?page|page_?size|.*_list_\w+)$/;
const DATE = /^(?:19|20)\d\d-\d\d?(?:-\d\d?)?$/;
const PAGE_IN_PATH =
  /[/_-](?:page|seite|pagina)[/_-]?\d+(?=\/?$|\.\w+$)|\/(?:19|20)\d\d[/-]\d\d?(?:[/-]\d\d?)?(?=\/?$)/i;
/** A filter as a segment: `/fit:slim`, `/fit-is-slim`, or with a usual name, `/color-red` and `/color/red`. */
const CHOICE_IN_PATH =
  /(?<!\/)\/(?:([a-z_]{1,40})(?:[:=]|-is-)|(colou?r|size|brand|material|price|style|rating|sort|order)[/_-])[^/]+/gi;
/** A pager's links are near each other. Numbers further apart name other things. */
const PAGER_REACH = 10;
/** Past its end, a pager repeats its last page or begins again. */
const FIRST_SHOWN = 8;

interface Parts {
  /** Without a page number, a date or a filter. */
  path: string;
  /** The other parameters, as `name=value`, with a list split into its members. */
  choices: string[];
  page: number;
}

function partsOf(url: string): Parts {
  const [address = "", query = ""] = url.split("?", 2);
  const choices: string[] = [];
  const path = address.replace(PAGE_IN_PATH, "").replace(CHOICE_IN_PATH, (segment: string, ...names) => {
    choices.push(`${names.slice(0, 2).join("").toLowerCase()}=${segment}`);
    return "";
  });
  const parts: Parts = { path: path.replace(/(?:\/filters?)?(?:\/apply)?\/?$/, ""), choices, page: 1 };
  for (const pair of query === "" ? [] : query.split("&")) {
    const [written = "", value = ""] = pair.split("=", 2);
    const name = written.toLowerCase().replace(/(?:\[|%5b)\d*(?:\]|%5d)$/, "");
    const isNumber = /^-?\d{1,9}$/.test(value);
    if (isNumber && PAGER.test(name) && !ORDER.test(name)) parts.page = Number(value);
    else if (!(isNumber && OFFSET.test(name)) && !DATE_NAME.test(name) && !DATE.test(value))
      parts.choices.push(...value.split(/,|%2C|%7C|\|/).map((member) => `${name}=${member}`));
  }
  return parts;
}

/** The listing whose pages and views share one budget. */
export const familyOf = (url: CanonicalUrl): string => partsOf(url).path.slice(0, 500);

const nameOf = (choice: string) => choice.slice(0, choice.indexOf("="));
const lacking = (these: string[], those: string[]) => these.filter((choice) => !those.includes(choice));

/** The same address but for one number, which is one more or less, or in a query the next of 20, 40, 60. */
function isNextNumber(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  const [ours, theirs] = [one.split(/(\d+)/), other.split(/(\d+)/)];
  const [at = 0, ...more] = ours.flatMap((piece, index) => (piece === theirs[index] ? [] : index));
  const step = Number(theirs[at]) - Number(ours[at]);
  const isOffset = step >= 10 && Number(ours[at]) % step === 0 && ours[at - 1]?.endsWith("=") === true;
  return ours.length === theirs.length && more.length === 0 && (Math.abs(step) === 1 || isOffset);
}

type Relation = { kind: "step" } | { kind: "choice"; param: string };

function relationOf(own: Parts, link: Parts): Relation | null {
  if (link.path !== own.path) return null;
  const changed = [...lacking(link.choices, own.choices), ...lacking(own.choices, link.choices)].map(nameOf);
  const [param, ...more] = new Set(changed.map((name) => (ORDER.test(name) ? "sort" : name)));
  if (param !== undefined) return more.length === 0 ? { kind: "choice", param } : null;
  return Math.abs(link.page - own.page) <= PAGER_REACH ? { kind: "step" } : null;
}

export interface LinkingPage {
  url: CanonicalUrl;
  lineage?: Lineage | null;
  /** Of its product, if it has one. A product's views are its variants, and are never bounded. */
  offer: string | null;
}

/**
 * The lineage of each link, where it has one, and whether the page showed only what those before it had.
 * The filters of such a page are needless, since an earlier one offered them too.
 */
export function traceLinks(page: LinkingPage, links: readonly { url: CanonicalUrl }[]) {
  const own = partsOf(page.url);
  const traced = links.map(({ url }) => {
    const parts = url.startsWith(own.path) ? partsOf(url) : null;
    const relation = url === page.url ? null : parts && relationOf(own, parts);
    const isNext = !page.offer && relation?.kind !== "step" && isNextNumber(page.url, url);
    return { url, parts, isNext, relation: page.offer && relation?.kind === "choice" ? null : relation };
  });
  if (!page.lineage && !traced.some(({ relation, isNext }) => relation || isNext)) return null;

  const ownPath = new URL(page.url).pathname;
  const content = traced.flatMap(({ url, parts, relation, isNext }) => {
    if (url === page.url || isNext || relation?.kind === "step") return [];
    if (relation) return String(parts?.choices);
    // A link that only carries the way back, as one to a login does, differs on every page.
    return ownPath !== "/" && decodeEscapes(url.split("?", 2)[1] ?? "").includes(ownPath) ? [] : url;
  });
  const digest = hash("sha256", `${page.offer} ${[...new Set(content)].sort().join(" ")}`, "base64url").slice(0, 8);
  const before = page.lineage ?? { base: own.choices, choices: 0, shown: [], repeats: 0 };
  const isRepeat = before.shown.includes(digest);
  const step = isRepeat
    ? { shown: before.shown, repeats: before.repeats + 1 }
    : { shown: [...before.shown.slice(0, FIRST_SHOWN), digest], repeats: 0 };

  const lineages = traced.map(({ parts, relation, isNext }): Lineage | undefined => {
    if (!relation || !parts) return isNext ? { base: before.base, choices: 0, ...step } : undefined;
    const made = lacking(parts.choices, before.base).map(nameOf);
    const filters = made.filter((name) => !ORDER.test(name)).length;
    // A filter's pages may be the only way to a product. A sort order's pages are the listing once more.
    const orders = filters === made.length ? 0 : relation.kind === "step" ? 2 : 1;
    const param = relation.kind === "choice" ? relation.param : before.param;
    const isStep = relation.kind === "step" || isNext;
    return { base: before.base, choices: filters + orders, param, ...(isStep ? step : { shown: [], repeats: 0 }) };
  });
  // Past a pager's end, filters that keep the page number would begin each other's count anew for ever.
  // A filter's next number may be a pager of an unusual name, but not beside a usual one.
  const hasPager = traced.some(({ relation, parts }) => relation?.kind === "step" && parts?.page !== own.page);
  const isNeedless = traced.map(
    ({ relation, isNext }) => isRepeat && relation?.kind === "choice" && (hasPager || !isNext),
  );
  return { lineages, isNeedless, isRepeat };
}
