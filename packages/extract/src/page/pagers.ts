import { CUE, hasCue } from "./cues";
import { namesOf } from "./names";
import { hasRel, type Page } from "./page";
import { attribute, attributesOf, closest, type Element, tagged, textOf } from "./tree";

const PAGE_PARAM =
  /^(?:p|pg|.{0,20}page(?:d|n_\d+|[-_]?(?:n[or]|num|number|index))?|pagina|seite|strona|start|offset|from|skip|limitstart)$/i;
const PAGE_IN_PATH = /[/_-](?:page|pagina|seite|strona)[/_-]?\d+(?:\.html?)?\/?$/i;
const PAGER_NAME = /\b(?:pager|pagenav|paginat\w+|paging|pages|page numbers?|(?:load|show|view) ?more|next|infinite)\b/;
const ONWARD =
  /^(?:\d{1,5}|[›»>→]+|more)$|\b(?:next|(?:load|show|view|see) (?:\d+ )?more|more (?:products|results|items)|weiter|nächste|mehr (?:laden|anzeigen|produkte)|suivante?|(?:voir|afficher|charger) plus|siguiente|(?:ver|cargar|mostrar) m(?:ás|ais)|successiv[ao]|próxima|volgende|następna)(?![a-z])|далее|дальше|следующая|впер[её]д|(?:показать|загрузить) (?:ещ[её]|больше)|次へ|下一页/i;
/** A quick sieve for the thousands of elements that are not buttons. */
const HINTS_AT_PAGING = /[pP]ag|[mM]ore|[nN]ext|offset|start=|[?;&]p=/;
const MAY_LEAD = /data-[\w-]{0,20}(?:href|url|link|next|page|more)|onclick|formaction|hx-get/i;
const ADDRESS_ATTRIBUTE = /^(?:data-(?:[\w-]*(?:href|url|link)|next(?:-?page)?|load-?more)|formaction|hx-get)$/;
const NUMBER_ATTRIBUTE = /^data-(?:next-?)?page(?:-?num(?:ber)?)?$/;
const GOES_TO = /location(?:\.href)?\s*=\s*(["'])(.{1,2000}?)\1|location\.(?:assign|replace)\(\s*(["'])(.{1,2000}?)\3/;
const CONTROLS = ["a", "div", "span", "li", "nav", "input"];
const MAX_FORMS = 50;

/** Whether following `url` from this element turns a listing's page. */
export function isPager(page: Page, element: Element, url: URL): boolean {
  return hasRel(element, "next") || (namesPage(url) && (onlyTurns(page.url, url) || looksOnward(page, element)));
}

/** The addresses behind pagers that are not links: buttons, forms and menus. `resolve` makes a URL of each. */
export function buttonPagers(page: Page, resolve: (href: string) => URL | null): { element: Element; url: URL }[] {
  const hinted = CONTROLS.flatMap((tag) =>
    tagged(page, tag).filter((each) => hasCue(each, CUE.scripted) && HINTS_AT_PAGING.test(each.attributeSource)),
  );
  const controls = [...tagged(page, "button"), ...hinted].filter((each) => MAY_LEAD.test(each.attributeSource));
  const options = tagged(page, "option").filter((option) => /[?/]/.test(option.attributeSource));
  const offers = [
    ...controls.map((element) => ({ element, href: addressOf(element) ?? numberedAddress(page, element) })),
    ...options.map((element) => ({ element, href: attribute(element, "value") })),
    ...tagged(page, "form")
      .slice(0, MAX_FORMS)
      .flatMap((form) => submissionsOf(page, form)),
  ];
  return offers.flatMap(({ element, href }) => {
    const url = href && attribute(element, "disabled") === null ? resolve(href) : null;
    const isLoadMore = () =>
      element.tag !== "option" && isNamedPager(element, 0) && /\d/.test(url?.search ?? "") && saysOnward(page, element);
    return url && (isPager(page, element, url) || isLoadMore()) ? { element, url } : [];
  });
}

function addressOf(element: Element): string | null {
  const names = attributesOf(element).filter((name, at) => at % 2 === 0 && ADDRESS_ATTRIBUTE.test(name));
  const written = names.map((name) => attribute(element, name) ?? "").find((value) => /[?/]/.test(value));
  const goesTo = GOES_TO.exec(attribute(element, "onclick") ?? "");
  return written ?? goesTo?.[2] ?? goesTo?.[4] ?? null;
}

/** A control that gives only a page's number. Its parameter is the one in the present address, or else `page`. */
function numberedAddress(page: Page, element: Element): string | null {
  const name = attributesOf(element).find((each, at) => at % 2 === 0 && NUMBER_ATTRIBUTE.test(each));
  const number = (name && attribute(element, name)) ?? "";
  const isLink = /^(?!#|javascript:)./i.test(attribute(element, "href") ?? "");
  if (!page.url || isLink || !/^[1-9]\d{0,4}$/.test(number) || number === "1" || !saysOnward(page, element))
    return null;
  const { pathname, search, searchParams } = page.url;
  if (PAGE_IN_PATH.test(pathname)) return pathname.replace(/\d+(?=\D*$)/, number) + search;
  const param =
    [...searchParams.keys()].find((key) => /^(?:p|pg|.*page.*)$/i.test(key) && PAGE_PARAM.test(key)) ?? "page";
  const others = search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !pair.startsWith(`${param}=`));
  return `${pathname}?${[...others, `${param}=${number}`].join("&")}`;
}

/** What each button of a GET form asks for. */
function submissionsOf(page: Page, form: Element): { element: Element; href: string }[] {
  if (/^(?:post|dialog)$/i.test(attribute(form, "method") ?? "")) return [];
  const fields = page.elements
    .slice(form.index, form.endIndex)
    .filter(({ tag }) => tag === "input" || tag === "button");
  const typeOf = (field: Element) =>
    attribute(field, "type")?.toLowerCase() ?? (field.tag === "button" ? "submit" : "");
  const pairOf = (field: Element) => {
    const name = attribute(field, "name");
    return name ? `${escapeField(name)}=${escapeField(attribute(field, "value") ?? "")}` : [];
  };
  const hidden = fields
    .filter((field) => typeOf(field) === "hidden")
    .slice(0, MAX_FORMS)
    .flatMap(pairOf);
  const action = (attribute(form, "action") || page.url?.href || "").split(/[?#]/, 1)[0];
  const buttons = fields.filter((field) => typeOf(field) === "submit" && saysOnward(page, field));
  return buttons.map((element) => ({ element, href: `${action}?${hidden.concat(pairOf(element)).join("&")}` }));
}

/** Letters beyond ASCII are left for the page's encoding. */
function escapeField(text: string): string {
  return text.replace(/[ -~]+/g, encodeURIComponent).replaceAll("%20", "+");
}

export function namesPage({ pathname, searchParams }: URL): boolean {
  return PAGE_IN_PATH.test(pathname) || [...searchParams].some(isPagePair);
}

function isPagePair([name, value]: [string, string]): boolean {
  return PAGE_PARAM.test(name) && !/per[-_]?page/i.test(name) && /^\d{1,7}$/.test(value);
}

/** The two differ in nothing but their page, so the link neither sorts nor filters. */
function onlyTurns(from: URL | null, to: URL): boolean {
  const rest = ({ host, pathname, searchParams }: URL) =>
    `${host}${pathname.replace(PAGE_IN_PATH, "").replace(/\/$/, "")}?${[...searchParams].filter((pair) => !isPagePair(pair)).sort()}`;
  return from !== null && rest(from) === rest(to);
}

function looksOnward(page: Page, element: Element): boolean {
  return isNamedPager(element, 3) || saysOnward(page, element);
}

function isNamedPager(element: Element, levels: number): boolean {
  return closest(element, (each) => PAGER_NAME.test(namesOf(each)), levels) !== null;
}

function saysOnward(page: Page, element: Element): boolean {
  const label = textOf(page, element, 60) || (attribute(element, "aria-label") ?? attribute(element, "value") ?? "");
  return ONWARD.test(label.slice(0, 60));
}
