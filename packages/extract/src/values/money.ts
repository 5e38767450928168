import { NUMBER, parseAmount } from "./amount";
import { currenciesOf, signEndingAt, signIn, signStartingAt } from "./currency";

/** An amount with a currency sign on either side, and its place in a text. */
export interface Money {
  amount: string;
  sign: string | null;
  start: number;
  end: number;
}

const NUMBERS = new RegExp(String.raw`(\d+ ?€ ?\d\d(?![\d.,%]| ?[€%]))|(${NUMBER})([.,] ?[-–—]{1,2})?`, "g");
const IN_THOUSANDTHS = /^(KWD|BHD|OMR|JOD|TND)$/;

/** The amounts of money in a westernised text. */
export function moneyIn(text: string): Money[] {
  const found: Money[] = [];
  NUMBERS.lastIndex = 0;
  for (let match = NUMBERS.exec(text); match; match = NUMBERS.exec(text)) {
    const [whole, aroundEuro, digits = whole, dash] = match;
    const [from, to] = [match.index, match.index + whole.length];
    if (text.charAt(to) === "%") continue;
    const leadEnd = text.charAt(from - 1) === " " ? from - 1 : from;
    const tailStart = text.charAt(to) === " " ? to + 1 : to;
    const spaced = signEndingAt(text, leadEnd);
    // In "10 € 8 €" the first sign is taken already.
    const lead =
      spaced && leadEnd - spaced.length >= (found.at(-1)?.end ?? 0) && !/^(р|p\.|đ|:-)$/.test(spaced) ? spaced : null;
    const following = signStartingAt(text, tailStart);
    // In "$10 $8" and "2 for $8" the sign belongs to the next number.
    const isNext =
      following !== null &&
      /\d/.test(
        text.charAt(
          tailStart + following.length + (lead ? Number(text.charAt(tailStart + following.length) === " ") : 0),
        ),
      );
    const tail = (isNext && (lead || tailStart > to)) || following === "R" ? null : following;
    if (!lead && !tail && !aroundEuro && !dash?.startsWith(",")) continue;
    const start = lead ? leadEnd - lead.length : from;
    const end = tail ? tailStart + tail.length : to;
    const sign = signIn(text.slice(Math.max(0, start - (lead === "$" ? 4 : 0)), end));
    const isInThousandths = sign !== null && IN_THOUSANDTHS.test(currenciesOf(sign)[0] ?? "");
    const amount = parseAmount(digits, isInThousandths ? "." : undefined);
    if (amount !== null) found.push({ amount, sign, start, end });
  }
  return found;
}
