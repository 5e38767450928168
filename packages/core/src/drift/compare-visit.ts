import { fieldBit } from "../model/field-mask";
import { FIELDS } from "../model/product";
import { type PageMemory, shiftedFields, type Verdicts } from "./page-memory";
import { maskOf, type Visit } from "./visit";

export const UNIQUE_FIELDS = ["name", "sku", "price"] as const;
type UniqueField = (typeof UNIQUE_FIELDS)[number];

/** For each field, a majority vote on the value that pages are changing to. */
export type Votes = Record<UniqueField, { value: string; from: string; lead: number }>;

const ALL_FIELDS = maskOf(FIELDS);
export const OFFER_FIELDS = maskOf(["price", "regularPrice", "currency"]);
const [NAME, SKU, PRICE, CURRENCY] = [fieldBit("name"), fieldBit("sku"), fieldBit("price"), fieldBit("currency")];
/** Beyond any sale: 90% off is a factor of ten. */
const WRONG_SCALE = 20;
const LEAST_LEAD = 3;
const MOST_LEAD = 20;

export function noVotes(): Votes {
  const none = () => ({ value: "", from: "", lead: 0 });
  return { name: none(), sku: none(), price: none() };
}

/** The fields looked for on a product page. A sold-out product need not show a price. */
export const countedFields = (visit: Visit): number =>
  visit.soldOut ? (ALL_FIELDS & ~OFFER_FIELDS) | visit.filled : ALL_FIELDS;

function isOffScale(before: string | null, now: string | null): boolean {
  if (before === now || before === null || now === null) return false;
  const ratio = Number(now) / Number(before);
  return ratio >= WRONG_SCALE || ratio <= 1 / WRONG_SCALE;
}

/** Only pages that differed before count, so a shop with one price for everything may change it. */
function joinsCrowd(vote: Votes[UniqueField], before: string | null, now: string | null): boolean {
  if (before === now || before === null || now === null) return false;
  if (vote.value !== now && vote.lead > 1) {
    vote.lead -= 1;
    return false;
  }
  if (vote.value !== now) vote.lead = 1;
  else if (vote.from !== before) vote.lead = Math.min(MOST_LEAD, vote.lead + 1);
  vote.value = now;
  vote.from = before;
  return vote.lead >= LEAST_LEAD;
}

/** Compares a visit with the page's own past, and casts its changed values into `votes`. */
export function compareVisit(memory: PageMemory, visit: Visit, isFirst: boolean, votes: Votes): Verdicts {
  const counted = countedFields(visit);
  const expected = isFirst ? 0 : memory.had & counted;
  const kept = expected & visit.filled;
  const fresh = isFirst ? counted : 0;
  const [before, now] = [memory.values, visit.values];
  const flipped = before.currency !== null && before.currency !== now.currency;
  const crowded =
    (joinsCrowd(votes.name, before.name, now.name) ? NAME : 0) |
    (joinsCrowd(votes.sku, before.sku, now.sku) ? SKU : 0) |
    (joinsCrowd(votes.price, before.price, now.price) ? PRICE : 0);
  // A sold-out page is often another template, read by other strategies.
  const onSale = visit.soldOut ? 0 : kept;
  return {
    lost: { eligible: expected, failed: expected & ~visit.filled },
    constant: { eligible: kept & (NAME | SKU | PRICE), failed: kept & crowded },
    currency: { eligible: kept & CURRENCY, failed: flipped ? kept & CURRENCY : 0 },
    scale: { eligible: kept & PRICE, failed: isOffScale(before.price, now.price) ? kept & PRICE : 0 },
    "new-pages": { eligible: fresh, failed: fresh & ~visit.filled },
    strategy: { eligible: onSale, failed: onSale & shiftedFields(memory, visit) },
  };
}
