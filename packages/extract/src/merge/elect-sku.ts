import type { Vote } from "../claim";
import type { Context } from "../context";
import { folded } from "../values/text";
import { type Ballot, ballotsFor, combined } from "./elect";

const MAX_CHECKED = 8;

/** Codes, best first. A shop has several for one product, and the one that it shows to buyers is the one they use. */
export function skuBallots(context: Context, votes: readonly Vote[]): Ballot[] {
  const { page } = context;
  const address = folded((page.url?.pathname ?? "") + (page.url?.search ?? ""));
  const ballots = ballotsFor("sku", votes).slice(0, MAX_CHECKED);
  const isBy = (ballot: Ballot, strategy: Vote["strategy"]) => ballot.votes.some((vote) => vote.strategy === strategy);
  const printed = votes.find(
    ({ field, strategy, confidence }) => field === "sku" && strategy === "dom" && confidence >= 0.7,
  );
  const weighed = ballots.map((ballot) => {
    const { value, strategy } = ballot.winner;
    if (strategy === "rules") return ballot;
    const code = folded(value);
    const isInAddress = code.length > 4 && /\d/.test(code) && address.includes(code);
    const isShown = isBy(ballot, "dom") || isPrinted(context, value);
    const confidence = combined([
      ballot.confidence,
      isInAddress && !isBy(ballot, "url") ? 0.35 : 0,
      isShown && !isBy(ballot, "dom") ? 0.25 : 0,
    ]);
    const isOverruled = printed && !isShown && !ballot.votes.some(({ isAddressed }) => isAddressed);
    return { ...ballot, confidence: isOverruled ? Math.min(confidence, 0.69) : confidence };
  });
  return weighed.sort((one, other) => other.confidence - one.confidence);
}

function isPrinted({ page, isHidden }: Context, code: string): boolean {
  if (code.length < 4) return false;
  return page.texts.some(({ value, parent }) => {
    const at = value.length < 100 ? value.indexOf(code) : -1;
    return at >= 0 && !/\w/.test(value.charAt(at - 1) + value.charAt(at + code.length)) && !isHidden(parent);
  });
}
