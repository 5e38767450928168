import type { Context } from "../context";
import type { Vote } from "../finding";
import { type Ballot, ballotsFor } from "./elect";

/** Prices, best first, once the markup's claims are checked against what a buyer sees. */
export function priceBallots(context: Context, votes: readonly Vote[]): Ballot[] {
  const [seen] = votes.filter(({ field, strategy }) => field === "price" && strategy === "dom");
  const struck = votes.filter(({ field, strategy }) => field === "regularPrice" && strategy === "dom");
  const ballots = ballotsFor("price", votes);
  for (const ballot of ballots) {
    const { strategy, value } = ballot.winner;
    if (strategy === "rules" || !seen || seen.value === value || seen.confidence < 0.5) continue;
    // Markup often keeps the list price through a sale, or the price before tax or conversion.
    if (struck.some((vote) => vote.value === value)) ballot.confidence *= 0.4;
    else if (!context.shownAmounts.has(value)) ballot.confidence *= 0.72;
  }
  return ballots.sort((one, other) => other.confidence - one.confidence);
}

/** A regular price means something only above the price that is paid. */
export function regularPriceBallots(votes: readonly Vote[], price: Ballot | undefined): Ballot[] {
  return ballotsFor("regularPrice", votes).filter(({ winner, votes: own }) => {
    if (winner.strategy === "rules") return true;
    if (!price || Number(winner.value) <= Number(price.winner.value)) return false;
    const hasOtherOffer = ({ strategy }: Vote) =>
      !price.votes.some((vote) => vote.strategy === strategy) &&
      votes.some((vote) => vote.field === "price" && vote.strategy === strategy);
    return !own.every(hasOtherOffer);
  });
}
