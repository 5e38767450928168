import { fullGtin, offersOf } from "@crawldeck/model/offer";
import { JUMP } from "@crawldeck/model/plausible";
import type { Product } from "@crawldeck/model/product";
import { type CurrentProduct, type Price, priceOf, type Report, type Suspicion } from "../catalogue/current-product";
import { variantSwitch } from "../catalogue/variant-switch";

/** How a visit differs from what is believed. An ordinary one is published at once, unless it is part of an incident. */
export type Surprise = Pick<Suspicion, "trouble" | "reason" | "detail" | "variant"> & { isOrdinary: boolean };

/** A struck price is the last price, give or take a rounding or a small rise before the sale. */
const NEAR = 1.3;
/** More than 95% off is likelier a misplaced decimal point. */
const DEEPEST_SALE = 20;
const PRICE_JUMP: Surprise = { trouble: "price", reason: "price-jump", isOrdinary: false };

const ratio = (one: string, other: string) => Math.max(Number(one) / Number(other), Number(other) / Number(one));
const isNear = (one: string | null, other: string | null) =>
  one !== null && other !== null && ratio(one, other) <= NEAR;
const isSoldOut = (product: Pick<Product, "availability"> | null) =>
  product?.availability === "out_of_stock" || product?.availability === "discontinued";
const folded = (text: string | null | undefined) =>
  text
    ?.toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim() || null;

/** By a code that both have, or else by name. */
export function isSameProduct(row: Pick<CurrentProduct, "product" | "name">, other: Product | null): boolean {
  const { product } = row;
  if (!other) return false;
  const offers = [other, ...other.variants];
  const own = product?.gtin && fullGtin(product.gtin);
  if (own && other.gtin) return offers.some(({ gtin }) => gtin && fullGtin(gtin) === own);
  if (product?.sku && offers.some(({ sku }) => sku === product.sku)) return true;
  return row.name !== null && folded(row.name) === folded(other.name);
}

/** Null when the visit contradicts nothing. `onePrice` is the price that a break is giving to many products. */
export function surpriseOf(row: CurrentProduct, report: Report, onePrice?: string): Surprise | null {
  if (report.kind === "absent") {
    return {
      trouble: "missing",
      reason: report.reason,
      detail: report.detail,
      isOrdinary: report.reason === "not-found",
    };
  }
  if (report.isUnparsed) return { trouble: "missing", reason: "unparsed", isOrdinary: false };
  const { product } = report.observed;
  // A notice can pass for a product, but it has neither a price nor this product's name or code.
  // Nor is another product's page this one's, when it says by its rel=canonical that it lives elsewhere.
  const isDoubtful = !product?.price || report.namesOtherPage;
  if (!product || (isDoubtful && row.name !== null && product.name !== null && !isSameProduct(row, product))) {
    const name = folded(row.name);
    const namesIt = name !== null && ` ${folded(report.title)} `.includes(` ${name} `);
    return { trouble: "missing", reason: namesIt ? "unreadable" : "no-product", isOrdinary: false };
  }
  const last = priceOf(row);
  const change = last?.price && product.price ? shownSurprise(row.product, last, product) : null;
  if (change && (!change.isOrdinary || product.price === onePrice)) return change;
  // A newer extractor may rightly read the variants otherwise.
  const jump = row.extractorVersion === report.observed.extractorVersion && variantJump(row.product, product);
  if (jump) return jump;
  const sellsOut = isSoldOut(product) && row.product?.availability && !isSoldOut(row.product);
  return sellsOut ? { trouble: "sold-out", reason: "sold-out", isOrdinary: true } : change;
}

/** A page that stands for another variant is judged by that variant's own last price. */
function shownSurprise(before: Product | null, lastShown: Price, now: Product): Surprise | null {
  const { earlier, former } = variantSwitch(before, now) ?? {};
  if (earlier?.price) {
    const { price, regularPrice, currency, availability } = now;
    const change = priceSurprise(earlier, now);
    return (
      change && {
        ...change,
        variant: { was: earlier, now: { ...earlier, price, regularPrice, currency, availability } },
      }
    );
  }
  const change = priceSurprise(lastShown, now);
  // A variant that is new has no last price. The former one vouches for the page by keeping its own.
  return change?.reason !== "currency" && isNear(former?.price ?? null, lastShown.price) ? null : change;
}

/** A variant whose price has jumped when the page's own has not. Shops park sold-out ones at any price. */
function variantJump(before: Product | null, now: Product): Surprise | null {
  if (!before?.variants.length || now.variants.length === 0) return null;
  const earlier = new Map(offersOf(before).map((offer) => [offer.id, offer]));
  // The page may be alone in striking the last price of a clearance that all its variants share.
  const isPageMoving = before.price && now.price && ratio(before.price, now.price) >= 2 && !variantSwitch(before, now);
  for (const offer of isPageMoving ? [] : offersOf(now)) {
    const was = earlier.get(offer.id);
    if (!was?.price || !offer.price || isSoldOut(was) || isSoldOut(offer)) continue;
    if (priceSurprise(was, offer) === PRICE_JUMP) return { ...PRICE_JUMP, variant: { was, now: offer } };
  }
  return null;
}

/** Whether going from one price to the other would be held. */
export const isHeldChange = (last: Price, now: Price): boolean => priceSurprise(last, now)?.isOrdinary === false;

function priceSurprise(last: Price, now: Price): Surprise | null {
  const [was, price] = [last.price ?? "", now.price ?? ""];
  if (last.currency && now.currency && last.currency !== now.currency)
    return { trouble: "price", reason: "currency", isOrdinary: false };
  if (price === was) return null;
  const struck = Number(now.regularPrice);
  const isRise = Number(price) > Number(was);
  // A clearance that begins or ends while all prices are ten times too high hides the jump, but a struck price does not.
  if (isRise && struck >= JUMP * Number(last.regularPrice ?? was)) return PRICE_JUMP;
  // The last price may have been a sale's, which struck none.
  const isStruckLast = struck * NEAR >= Number(was) && struck <= 2 * Number(was);
  const isSale =
    !isRise && (isStruckLast || isNear(now.regularPrice, last.regularPrice)) && struck <= DEEPEST_SALE * Number(price);
  const isReturn = isRise && Number(price) <= NEAR * Number(last.regularPrice);
  if (isSale || (isReturn && Number(price) === Number(last.regularPrice))) return null;
  if (ratio(price, was) < JUMP || isReturn) return { trouble: "one-price", reason: "one-price", isOrdinary: true };
  return PRICE_JUMP;
}
