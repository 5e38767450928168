import { asPrice, parseAmount, shifted } from "./amount";

/** Nothing is priced in thousandths of these. */
const SMALL_UNITS = /^(CLP|COP|ARS|PYG|IDR|VND|JPY|KRW|HUF|ISK)$/;

/**
 * An amount written for programs, where the point should be decimal. Some templates print "1.299" for
 * 1299 all the same, so the currency and the amounts that the page shows decide that case.
 */
export function machineAmount(raw: string, shownAmounts: ReadonlySet<string>, currency = ""): string | null {
  const text = raw.trim();
  if (/^[-−]\D?\d/.test(text)) return null;
  const human = parseAmount(text);
  if (!/^\d{1,15}\.\d{3,}$/.test(text)) return human;
  if (/\.\d{3}$/.test(text) && (SMALL_UNITS.test(currency) || shownAmounts.has(asPrice(human ?? "0")))) return human;
  // Adding tax or converting a currency leaves digits that the shop rounds away for its buyers.
  const inCents = roundedToCents(text);
  return shownAmounts.has(asPrice(inCents)) || /^[1-9]\d+\.\d{3}0*[1-9]/.test(text) ? inCents : parseAmount(text, ".");
}

function roundedToCents(amount: string): string {
  const [whole = "", fraction = ""] = amount.split(".");
  return shifted(String((BigInt(whole + fraction.slice(0, 3)) + 5n) / 10n), 2);
}
