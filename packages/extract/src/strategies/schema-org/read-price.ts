import type { Context } from "../../context";
import { asPrice, shifted } from "../../values/amount";
import { signIn } from "../../values/currency";
import { machineAmount } from "../../values/machine-amount";
import { measureOf } from "../../values/unit-price";
import { type Fact, type Facts, present } from "../offer";
import { inForce, type Terms } from "../sale-dates";
import { factAt, type Thing, term, thingsAt } from "./graph";

/** The types of a price that is not asked. Of several, the first here is the regular price. */
const FORMER_TYPES = ["strikethroughprice", "regularprice", "listprice", "msrp", "srp"];
const PIECES = /^(C62|H87|EA|ct|item|piece)$/i;
const TRADE = /^(business|reseller|publicinstitution)$/;

const termAt = (thing: Thing, property: string) => term(factAt(thing, property)?.raw ?? "");
const sizeOf = (quantity: Thing) => Number(factAt(quantity, "value")?.raw ?? 1);
const unitOf = (quantity: Thing) => factAt(quantity, "unitcode", "unittext")?.raw;

/** An offer's price, the price that it replaced, its unit price and their currency. */
export function priceFacts(context: Context, offer: Thing): Facts {
  const all = thingsAt(offer, "pricespecification").filter(isForEveryone);
  const whole = forSmallestOrder(all.filter(isForWholeProduct));
  const rivals = [offer, ...whole.filter((each) => !/srp$/.test(termAt(each, "pricetype")))];
  const valid = inForce(context, rivals, (each) => termsOf(each, false));
  const isOff = (thing: Thing) => valid !== rivals && rivals.includes(thing) && !valid.includes(thing);
  const ofType = (type: string) => whole.filter((each) => termAt(each, "pricetype") === type && !isOff(each));
  const withTax = (each: Thing) => Number(factAt(each, "valueaddedtaxincluded")?.raw === "true");
  const [sale, plain, list] = [
    ofType("saleprice"),
    ofType(""),
    [...ofType("regularprice"), ...ofType("listprice")],
  ].map((each) => each.sort((one, other) => withTax(other) - withTax(one))[0]);
  const isDatedSale = sale !== undefined && context.clock?.isRead && hasDates(sale);
  const own = isOff(offer) || isDatedSale ? undefined : nonZero(amountAt(offer, "price"));
  const current = sale ?? plain ?? list ?? (valid.length < rivals.length ? ofType("strikethroughprice")[0] : undefined);
  const [low, high] = [factAt(offer, "lowprice"), factAt(offer, "highprice")];
  const price =
    own ??
    (current && (amountAt(current, "price") ?? lowEnd(factAt(current, "minprice"), factAt(current, "maxprice")))) ??
    lowEnd(low, high) ??
    factAt(offer, "price");
  const former = FORMER_TYPES.flatMap(ofType)[0] ?? (sale && plain) ?? (isDatedSale ? offer : undefined);
  const sign = price && signIn(price.raw);
  const currency =
    [offer, ...thingsAt(offer, "price"), ...(current ? [current] : []), ...all]
      .map((each) => factAt(each, "pricecurrency", "currency", "currencycode"))
      .find(Boolean) ?? (sign ? { ...price, raw: sign, value: undefined } : undefined);
  const paid = amount(context, price, currency?.raw);
  // Some shops write the low end once more as the price.
  const range = own && own.raw === low?.raw ? lowEnd(low, high) : undefined;
  return present({
    price: paid && { ...paid, upTo: paid.upTo ?? range?.upTo },
    regularPrice: amount(context, former && amountAt(former, "price"), currency?.raw),
    unitPrice: forSmallestOrder(all)
      .map((each) => unitPriceOf(context, each))
      .find(Boolean),
    currency,
  });
}

/** Shops fill in `priceValidUntil` to please a search engine, so alone it only tells whole offers apart. */
export function termsOf(thing: Thing, isAmongOffers: boolean): Terms {
  const from = factAt(thing, "validfrom")?.raw;
  const until = factAt(thing, "validthrough") ?? (from || isAmongOffers ? factAt(thing, "pricevaliduntil") : undefined);
  return { amount: amountAt(thing, "price")?.raw, from, until: until?.raw };
}

const hasDates = ({ properties }: Thing) => properties.has("validfrom") || properties.has("validthrough");

/** Of an offer or a price: not for members or the trade alone, and no lease, instalment or charge. */
export function isForEveryone(thing: Thing): boolean {
  const { properties, types } = thing;
  if (properties.has("validformembertier") || properties.has("billingduration")) return false;
  const customers = properties.get("eligiblecustomertype") ?? [];
  return (
    !types.some((type) => type.endsWith("chargespecification") || type === "offerforlease") &&
    !/installment|subscription|downpayment|fee/.test(termAt(thing, "pricecomponenttype")) &&
    !/^(leaseout|repair|maintain|dispose|constructioninstallation)$/.test(termAt(thing, "businessfunction")) &&
    !(customers.length > 0 && customers.every((each) => "raw" in each && TRADE.test(term(each.raw))))
  );
}

/** Of quantity tiers, those for the smallest order. */
export function forSmallestOrder(things: readonly Thing[]): Thing[] {
  const leastOf = (thing: Thing) => {
    const [quantity] = thingsAt(thing, "eligiblequantity");
    const [volume] = thingsAt(thing, "eligibletransactionvolume");
    const least =
      (quantity && factAt(quantity, "minvalue", "value")) ?? (volume && factAt(volume, "minprice", "price"));
    return Math.max(1, Number(least?.raw) || 1);
  };
  const smallest = Math.min(...things.map(leastOf));
  return things.filter((thing) => leastOf(thing) === smallest);
}

/** With a `valueReference`, the quantity is the pack's own. Without, it is a kilogram or ten pieces to compare by. */
function isForWholeProduct(specification: Thing): boolean {
  const [quantity] = thingsAt(specification, "referencequantity");
  if (!quantity || quantity.properties.has("valuereference")) return true;
  return PIECES.test(unitOf(quantity) ?? "EA") && !(sizeOf(quantity) > 1);
}

function unitPriceOf({ shownAmounts }: Context, specification: Thing): Fact | undefined {
  const [pack] = thingsAt(specification, "referencequantity");
  const price = amountAt(specification, "price");
  if (!pack || !price || !/^(saleprice)?$/.test(termAt(specification, "pricetype"))) return undefined;
  const [base = pack] = thingsAt(pack, "valuereference");
  const [amount, unit] = [machineAmount(price.raw, shownAmounts), measureOf(unitOf(base) ?? "")];
  if (!amount || !unit || unit !== measureOf(unitOf(pack) ?? "") || !(sizeOf(base) > 0 && sizeOf(pack) > 0))
    return undefined;
  const scaled = base === pack ? amount : ((Number(amount) * sizeOf(base)) / sizeOf(pack)).toFixed(2);
  return { ...price, parts: [scaled, sizeOf(base) === 1 ? unit : `${sizeOf(base)} ${unit}`] };
}

function amountAt(thing: Thing, property: string): Fact | undefined {
  const [nested] = thingsAt(thing, property);
  return (nested && factAt(nested, "amount", "price")) ?? factAt(thing, property);
}

function lowEnd(low: Fact | undefined, high: Fact | undefined): Fact | undefined {
  if (!low || low.raw === high?.raw) return low;
  return { ...low, weight: high ? 0.7 : 1, upTo: Number(high?.value ?? high?.raw) || Infinity };
}

function nonZero(fact: Fact | undefined): Fact | undefined {
  return fact && /[1-9]/.test(fact.raw) ? fact : undefined;
}

function amount({ shownAmounts, priceTags }: Context, fact: Fact | undefined, currency?: string): Fact | undefined {
  const value = fact?.value ?? (fact && machineAmount(fact.raw, shownAmounts, currency));
  if (!fact || !value) return fact;
  // Themes that forget to format a price print its cents.
  const isInCents =
    /^\d{4,}$/.test(fact.raw) &&
    !shownAmounts.has(asPrice(value)) &&
    priceTags.some(({ amount: shown, raw }) => shown === asPrice(shifted(value, 2)) && /[.,]\d\d\b/.test(raw));
  return { ...fact, value: isInCents ? shifted(value, 2) : value };
}
