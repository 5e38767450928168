import { CUE, hasCue } from "./cues";
import { namesOf } from "./names";
import type { Page } from "./page";
import { attribute, closest, type Element, textCount, textOf } from "./tree";

const LONGEST_LABEL = 48;
const PICKER =
  /\b(currenc(y|ies)|(country|region|city|locale|language|lang|market|store|location) (switch|select|pick|choos))/;
const MONEY = /\b(dollars?|euros?|pounds?|sterling|francs?|yen|kron[aeo]r?|z[lł]oty|ro?ubles?|currency)\b/i;
const CODE = /\b(USD|EUR|GBP|CHF|CAD|AUD|JPY|SEK|NOK|DKK|PLN|CZK|RUB)\b|\p{Sc}/u;
const ACT =
  /^(ship|deliver|shipping|delivery) to\b|^(change|switch|choose|select|set) (to\b|(your )?(country|region|city|store|location))|\b(prices?|incl?|excl?|with(out)?|inkl|exkl|zzgl)\b.*\b(vat|tax|mwst)\b|\b(net|gross|trade|wholesale) prices\b/i;
const SHORT_PLACES = ["us", "usa", "uk", "eu", "europe", "international", "rest of world"];

let places: Set<string> | undefined;

function isPlace(label: string): boolean {
  if (!places) {
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const codes = letters.flatMap((first) => letters.map((second) => first + second));
    const namer = (language: string) => new Intl.DisplayNames(language, { type: "region", fallback: "none" });
    const english = namer("en");
    const known = codes.filter((code) => english.of(code));
    const names = [english, ...["de", "fr", "es"].map(namer)].flatMap((regions) =>
      known.flatMap((code) => regions.of(code)?.toLowerCase() ?? []),
    );
    places = new Set([...SHORT_PLACES, ...names]);
  }
  return places.has(label.toLowerCase().replace(/^\P{L}+|^shop in |( store| shop| site)?(\s*\(.*|\P{L}*)$/gu, ""));
}

/** Whether a link's words or place say that it may choose a currency, a country or a tax. A category may look the same. */
export function looksLikeSwitch(page: Page, link: Element): boolean {
  if (link.tag !== "a" || textCount(link) > 3) return false;
  const label = textOf(page, link, LONGEST_LABEL + 1) || (attribute(link, "title") ?? "");
  // With a number, it is a product and its price.
  if (label.length > LONGEST_LABEL || /\d/.test(label)) return false;
  if (CODE.test(label) || ACT.test(label) || isPlace(label)) return true;
  if (MONEY.test(label) && label.split(" ").length <= 2) return true;
  const isPicker = (box: Element) =>
    hasCue(box, CUE.picker) &&
    /curr|switch|select|pick|choos/i.test(box.attributeSource) &&
    !/^(html|body|main)$/.test(box.tag) &&
    PICKER.test(namesOf(box));
  return Boolean(closest(link, isPicker, 3));
}
