import type { Product } from "@crawldeck/model/product";
import type { Vote } from "../claim";
import type { Context } from "../context";
import { ballotsFor } from "./elect";
import { type Electorate, mergeReports } from "./merge-reports";

/** The page as it was sent, before its scripts ran. */
export type Sent = () => { price: string | null; amounts: ReadonlySet<string> };

const has = (amounts: ReadonlySet<string>, price: string) =>
  [...amounts].some((each) => Number(each) === Number(price));

/**
 * Scripts that replace a stale price seldom mend the markup. This is the electorate without the price that the page was
 * sent with, where they have drawn another in its place and in its currency. Otherwise it is null.
 */
export function withoutStalePrice(
  context: Context,
  electorate: Electorate,
  read: Product,
  sent: Sent,
): Electorate | null {
  const { votes } = electorate;
  const { price } = read;
  const isStale = (vote: Vote) => vote.field === "price" && vote.value === price;
  if (price === null || votes.some((vote) => vote.strategy === "rules" && isStale(vote))) return null;
  const visible = votes.filter(({ strategy }) => strategy === "dom");
  const shown = ballotsFor("price", visible)[0]?.winner.value;
  if (shown === undefined || shown === price) return null;

  const drawn = mergeReports(context, { ...electorate, votes: visible }).product;
  const isReplaced = !has(context.shownAmounts, price) || drawn.regularPrice === price;
  if (drawn.price !== shown || !isReplaced || (drawn.currency ?? read.currency) !== (read.currency ?? drawn.currency))
    return null;
  const before = sent();
  if (before.price !== price || has(before.amounts, shown)) return null;
  return { ...electorate, votes: votes.filter((vote) => !isStale(vote)) };
}
