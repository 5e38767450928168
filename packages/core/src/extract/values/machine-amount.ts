import { asPrice, parseAmount } from "./amount";

/**
 * An amount written for programs, where the point should be decimal. Some templates print "1.299" for
 * 1299 all the same, so the amounts that the page shows decide that case.
 */
export function machineAmount(raw: string, shownAmounts: ReadonlySet<string>): string | null {
  const text = raw.trim();
  if (/^[-−]\D?\d/.test(text)) return null;
  const human = parseAmount(text);
  if (!/^\d+\.\d{3}$/.test(text) || (human !== null && shownAmounts.has(asPrice(human)))) return human;
  return parseAmount(text, ".");
}
