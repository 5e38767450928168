import type { Page } from "../page/page";
import { attribute, tagged } from "../page/tree";

/** A currency's code begins with its country's, so only languages that name one country need a table. */
const COUNTRY_BY_LANGUAGE = new Map(
  Object.entries({ sv: "SE", nb: "NO", nn: "NO", no: "NO", da: "DK", is: "IS", ja: "JP", ro: "RO", hi: "IN" }),
);
const DECLARED = /currency(?:_?code|_?iso|_?id)?\\?["']?\s{0,3}[:=]\s{0,3}(?:\{"active":)?\\?["']([A-Z]{3})\b/gi;

/** Which of a sign's currencies the page means, or null when nothing on it says. */
export function currencyOfPage(page: Page, options: readonly string[]): string | null {
  const declared = new Set<string>();
  for (const [, code = ""] of page.bytes.toString("latin1").matchAll(DECLARED))
    if (options.includes(code)) declared.add(code);
  if (declared.size === 1) return [...declared][0] ?? null;
  const [html] = tagged(page, "html");
  const locales = [
    html && attribute(html, "lang"),
    ...["og:locale", "language", "locale"].map((name) => page.metas.get(name)?.content),
  ];
  const language = (
    locales.find((locale) => locale && /^\w\w[-_]/.test(locale)) ??
    locales.find(Boolean) ??
    ""
  ).toLowerCase();
  const [, first, second] = /^\/([a-z]{2})(?:[-_]([a-z]{2}))?(?:\/|$)/i.exec(page.url?.pathname ?? "") ?? [];
  const topLevel = page.url?.hostname.split(".").at(-1);
  const countries = [
    second,
    first === "ar" ? undefined : first,
    // Most shops under .co are not Colombian.
    topLevel === "co" && !language.startsWith("es") ? undefined : topLevel,
    language.split(/[-_]/)[1],
    COUNTRY_BY_LANGUAGE.get(language.slice(0, 2)),
  ];
  const codes = countries.map((country) => options.find((code) => code.slice(0, 2) === country?.toUpperCase()));
  return codes.find(Boolean) ?? null;
}
