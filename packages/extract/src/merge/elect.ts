import { definitionOf, type Field } from "@crawldeck/model/fields";
import type { Source, Strategy } from "@crawldeck/model/product";
import type { Vote } from "../claim";
import { STRATEGY_NAMES } from "../strategies/registry";
import { folded } from "../values/text";

/** The votes for one value, strongest first. */
export interface Ballot {
  winner: Vote;
  votes: Vote[];
  confidence: number;
}

/** The chance that at least one of several independent witnesses is right. */
export function combined(confidences: Iterable<number>): number {
  let doubt = 1;
  for (const confidence of confidences) doubt *= 1 - confidence;
  return 1 - doubt;
}

/** A field's values, best first. A rule's value always leads, and each strategy counts once for a value. */
export function ballotsFor(field: Field, votes: readonly Vote[]): Ballot[] {
  const own = votes.filter((vote) => vote.field === field).sort((one, other) => other.confidence - one.confidence);
  const groups = new Map<string, Ballot>();
  for (const vote of own) {
    const ballot = groups.get(identityOf(vote)) ?? { winner: vote, votes: [], confidence: 0 };
    groups.set(identityOf(vote), ballot);
    if (ballot.votes.some(({ strategy }) => strategy === vote.strategy)) continue;
    ballot.votes.push(vote);
    ballot.confidence = combined([ballot.confidence, vote.confidence]);
  }
  return [...groups.values()].sort((one, other) => other.confidence - one.confidence);
}

function identityOf({ field, value }: Vote): string {
  const { type } = definitionOf(field);
  if (type === "gtin") return value.padStart(14, "0");
  if (/^(amount|urls?|rating|unitPrice)$/.test(type)) return value;
  return folded(value.slice(0, 300));
}

export function sourceOf(chosen: Ballot, ballots: readonly Ballot[]): Source {
  const others = new Map<Strategy, string>();
  for (const vote of ballots.flatMap((ballot) => (ballot === chosen ? [] : ballot.votes))) {
    const agrees = chosen.votes.some(({ strategy }) => strategy === vote.strategy);
    if (!agrees && !others.has(vote.strategy) && vote.confidence >= 0.4)
      others.set(vote.strategy, vote.value.slice(0, 200).toWellFormed());
  }
  const strategy =
    STRATEGY_NAMES.find((each) => chosen.votes.some((vote) => vote.strategy === each)) ?? chosen.winner.strategy;
  const confidence = strategy === "rules" ? 1 : Math.min(0.99, Math.round(chosen.confidence * 100) / 100);
  if (others.size === 0) return { strategy, confidence };
  return { strategy, confidence, disagreement: [...others].map(([other, value]) => ({ strategy: other, value })) };
}
