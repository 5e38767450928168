import type { Context } from "../context";
import type { Vote } from "../finding";
import { type Ballot, ballotsFor } from "./elect";

/** The most that markup can claim for a price that the page contradicts. A surer visible price wins. */
const CEILINGS = { struck: 0.4, onlyInState: 0.55, notShown: 0.66, shownElsewhere: 0.77 };

/**
 * Prices, best first, once the markup's claims are checked against what a buyer sees. Markup often keeps the
 * list price through a sale, or the price before tax, and all its kinds then agree, since one program wrote them.
 */
export function priceBallots(context: Context, votes: readonly Vote[]): Ballot[] {
  const ballots = ballotsFor("price", votes);
  const [seen] = votes.filter(({ field, strategy }) => field === "price" && strategy === "dom");
  if (!seen || seen.confidence < 0.5) return ballots;
  const struck = votes.find(({ field, strategy }) => field === "regularPrice" && strategy === "dom");
  const ceilingOf = ({ winner, votes: own }: Ballot) => {
    if (winner.strategy === "rules" || winner.value === seen.value) return 1;
    // Of two amounts that nothing tells apart, the markup knows better which is the price.
    if (struck?.value === winner.value) return struck.confidence > 0.5 ? CEILINGS.struck : 1;
    // A page may be drawn for its first variant, and switched by a script to the one in the address.
    if (own.some(({ isAddressed }) => isAddressed) || isMisreadAs(winner.value, seen.value)) return 1;
    if (own.some(({ strategy, confidence }) => strategy === "dom" && confidence >= 0.3)) return 1;
    if (own.every(({ strategy }) => strategy === "embedded-json" || strategy === "dom")) return CEILINGS.onlyInState;
    return context.shownAmounts.has(winner.value) ? CEILINGS.shownElsewhere : CEILINGS.notShown;
  };
  const checked = ballots.map((ballot) => ({ ...ballot, confidence: Math.min(ballot.confidence, ceilingOf(ballot)) }));
  const misread = checked.some(({ winner }) => winner.strategy !== "dom" && isMisreadAs(winner.value, seen.value));
  return checked
    .map((ballot) =>
      misread && ballot.votes.length === 1 && ballot.winner === seen ? { ...ballot, confidence: 0.3 } : ballot,
    )
    .sort((one, other) => other.confidence - one.confidence);
}

/** Whether the visible amount is the stated one with its cents cut off or run in, which styling alone can cause. */
function isMisreadAs(stated: string, seen: string): boolean {
  const [whole, cents] = stated.split(".");
  return cents !== "00" && (seen === `${whole}.00` || seen === `${whole}${cents}.00`);
}

/** A regular price means something only above the price that is paid, and in the same offer. */
export function regularPriceBallots(votes: readonly Vote[], price: Ballot | undefined): Ballot[] {
  const belongsElsewhere = ({ strategy }: Vote) => {
    const [own] = votes.filter((vote) => vote.field === "price" && vote.strategy === strategy);
    return own !== undefined && own.value !== price?.winner.value;
  };
  return ballotsFor("regularPrice", votes).filter(({ winner, votes: own }) => {
    if (winner.strategy === "rules") return true;
    return price !== undefined && Number(winner.value) > Number(price.winner.value) && !own.every(belongsElsewhere);
  });
}
