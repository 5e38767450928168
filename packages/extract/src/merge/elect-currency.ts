import type { Vote } from "../claim";
import type { Page } from "../page/page";
import { currenciesOf } from "../values/currency";
import { type Ballot, ballotsFor } from "./elect";
import { currencyOfPage } from "./page-currency";

/** Currencies for the chosen price, best first. A currency that came with another amount has no say. */
export function currencyBallots(page: Page, votes: readonly Vote[], price: Ballot | undefined): Ballot[] {
  const declared = ballotsFor("currency", votes);
  if (!price || declared[0]?.winner.strategy === "rules") return declared;
  const offered = price.votes.map((vote) => ({ vote, codes: currenciesOf(vote.currency ?? "") }));
  const asVote = (vote: Vote, value: string): Vote => ({ ...vote, field: "currency", value, stored: value });
  // Templates often hard-code a currency in their markup, and the sign that buyers see is right.
  const shown = offered.find(({ vote, codes }) => codes.length > 0 && /^(dom|rules)$/.test(vote.strategy))?.codes;
  const isPossible = (code: string) => !shown || shown.includes(code);
  const exact = offered.flatMap(({ vote, codes: [code, other] }) =>
    code && !other && isPossible(code) ? asVote(vote, code) : [],
  );
  if (exact.length > 0) return ballotsFor("currency", exact);
  const signed = offered.find(({ codes }) => codes.length > 1);
  const options = shown ?? signed?.codes;
  const fitting = declared.filter(({ winner }) => !options || options.includes(winner.value));
  if (fitting.length > 0 || !signed || !options) return fitting;
  const code = currencyOfPage(page, options);
  return code
    ? ballotsFor("currency", [{ ...asVote(signed.vote, code), confidence: signed.vote.confidence * 0.8 }])
    : [];
}
