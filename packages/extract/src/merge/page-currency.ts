import { countriesOf } from "../page/locale";
import type { Page } from "../page/page";

const DECLARED = /currency(?:_?code|_?iso|_?id)?\\?["']?\s{0,3}[:=]\s{0,3}(?:\{"active":)?\\?["']([A-Z]{3})\b/gi;

/** Which of a sign's currencies the page means, or null when nothing on it says. */
export function currencyOfPage(page: Page, options: readonly string[]): string | null {
  const declared = new Set<string>();
  for (const [, code = ""] of page.bytes.toString("latin1").matchAll(DECLARED))
    if (options.includes(code)) declared.add(code);
  if (declared.size === 1) return [...declared][0] ?? null;
  // A currency's code begins with its country's.
  const codes = countriesOf(page).map((country) => options.find((code) => code.startsWith(country)));
  return codes.find(Boolean) ?? null;
}
