import type { Vote } from "../claim";
import { folded, likeness, wordsOf } from "../values/text";
import { type Ballot, ballotsFor } from "./elect";

/** Names, best first. The heading wins where markup holds a title for search engines, or only a part of the name. */
export function nameBallots(votes: readonly Vote[]): Ballot[] {
  const ballots = ballotsFor("name", votes);
  const [best] = ballots;
  const heading = ballots.find((ballot) =>
    ballot.votes.some(({ strategy, element }) => strategy === "dom" && element?.tag === "h1"),
  );
  if (!best || !heading || best === heading || best.winner.strategy === "rules") return ballots;
  const [stated, shown] = [folded(best.winner.value), folded(heading.winner.value)];
  const isBetter = shown.includes(stated)
    ? stated.length < shown.length / 2
    : !stated.includes(shown) && likeness(wordsOf(best.winner.value), wordsOf(heading.winner.value)) >= 0.3;
  return isBetter ? [heading, ...ballots.filter((ballot) => ballot !== heading)] : ballots;
}
