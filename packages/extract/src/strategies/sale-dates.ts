import type { Context } from "../context";
import { asPrice } from "../values/amount";
import { machineAmount } from "../values/machine-amount";
import { spanOf } from "../values/moment";

/** A price and its dates, as the markup writes them. */
export interface Terms {
  amount?: string;
  from?: string;
  until?: string;
}

/**
 * Of rival prices for one thing, those in force at the visit. Dates are often stale on a right price, so they only
 * choose: they never remove the last price, nor the only one that the page prints.
 */
export function inForce<T>(context: Context, rivals: readonly T[], termsOf: (rival: T) => Terms): readonly T[] {
  const { clock, shownAmounts } = context;
  if (!clock || rivals.length < 2) return rivals;
  const prices = rivals.flatMap((rival) => {
    const { amount, from = "", until = "" } = termsOf(rival);
    const value = amount && machineAmount(amount, shownAmounts);
    if (!value || Number(value) === 0) return [];
    const [startMs, endMs] = spanOf(from, until);
    const isDated = Number.isFinite(startMs) || Number.isFinite(endMs);
    const isOff = clock.atMs < startMs || clock.atMs > endMs;
    return { rival, amount: asPrice(value), dates: isDated ? `${startMs} ${endMs}` : "", isOff };
  });
  const differ = (key: "amount" | "dates") => new Set(prices.map((price) => price[key])).size > 1;
  if (!differ("amount") || !differ("dates")) return rivals;
  clock.isRead = true;

  // An offer often repeats its dated price without the dates.
  const off = new Set(prices.flatMap(({ amount, isOff }) => (isOff ? amount : [])));
  for (const { amount, dates, isOff } of prices) if (dates && !isOff) off.delete(amount);
  const on = prices.filter(({ amount }) => !off.has(amount));
  const isShown = (amount: string) => shownAmounts.has(amount);
  if (off.size === 0 || on.length === 0) return rivals;
  if ([...off].some(isShown) && !on.some(({ amount }) => isShown(amount))) return rivals;
  return on.map(({ rival }) => rival);
}
