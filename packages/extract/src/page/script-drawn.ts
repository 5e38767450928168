import { namesOf } from "./names";
import { attribute, type Element, rawSourceOf, type Tree, tagged, textBetween, textCount, textOf } from "./tree";

const SHELL_CHARACTERS = 60;
const MOUNT =
  /\| (?:root|app|app root|next|nuxt|gatsby|q app|svelte|product|pdp|(?:product|react|vue) (?:app|root))(?= \||$)/;
const PRICE = /\b(?:price|preis|prix|precio|prezzo|prijs|cena)\b/;
const OTHER_PRICE = /\b(?:cart|basket|total|filter|range|slider|old|was|compare|unit|alert)\b/;

/** Whether a page that gave no price seems to wait for its scripts. It is a guess, which only ever leads to advice. */
export function looksScriptDrawn(page: Tree, showsPrices: boolean): boolean {
  const scripts = tagged(page, "script").filter(isProgram);
  if (scripts.length === 0 || showsPrices) return false;
  const isShell = textBetween(page, 0, page.texts.length, SHELL_CHARACTERS).length < SHELL_CHARACTERS;
  if (isShell && tagged(page, "a").length === 0) return true;
  if (scripts.map(rawSourceOf).some((source) => /\bfetch\(|XMLHttpRequest/.test(source) && /price/i.test(source)))
    return true;
  return page.elements.some((element) => textCount(element) <= 1 && isEmptySlot(page, element));
}

function isProgram(script: Element): boolean {
  return /^(?:|module|.*(?:java|ecma)script.*)$/i.test(attribute(script, "type") ?? "");
}

function isEmptySlot(page: Tree, element: Element): boolean {
  if (/^(?:input|meta|link|script|style|img|select|option|label|button|a|th|dt)$/.test(element.tag)) return false;
  const names = namesOf(element).replace(/ {2,}/g, " ");
  if (!MOUNT.test(names) && (!PRICE.test(names) || OTHER_PRICE.test(names))) return false;
  return /^(?:[^\p{L}\p{N}]*|\{\{.*\}\}|loading\b.*|.{0,30}(?:…|\.\.\.))$/iu.test(textOf(page, element, 60));
}
