import { withoutWww } from "@crawldeck/core/url/domain-of";
import { fullGtin, gtinOf, offersOf } from "@crawldeck/model/offer";
import type { Product, Variant } from "@crawldeck/model/product";
import type { Db } from "../connect";
import { type ExportedObservation, type ExportedRow, toExportedProduct } from "./exported";
import type { ProductScope } from "./filter";
import { type PageKey, readCurrentProducts, walkPages } from "./read-current";

/** A variant, or a product that has none, as the commands print it. */
export type ExportedOffer<Row extends ExportedRow = ExportedObservation> = Pick<
  Row,
  "url" | "domain" | "observedAt" | "state"
> &
  Variant;

const NOTHING = { sku: null, gtin: null, name: null, price: null, regularPrice: null, currency: null };

/** Each with the id that tells it from the product's other offers. A page that showed no product has one empty offer. */
export function toExportedOffers<Row extends ExportedRow>({ url, domain, observedAt, state, product }: Row) {
  const offers = offersOf(product ?? { ...NOTHING, availability: null, variants: [] });
  return offers.map(({ id, sku, gtin, name, price, regularPrice, currency, availability }) => {
    const values = { sku, gtin, name: name ?? product?.name ?? null, price, regularPrice, currency, availability };
    return { id, offer: { url, domain, observedAt, state, ...values } as ExportedOffer<Row> };
  });
}

export type OfferFilter = ProductScope & {
  keys?: string[];
  sku?: string;
  /** Any of these, each in any of its lengths. */
  gtins?: readonly string[];
};

/** The current offers, product by product in the order of their keys, beginning with the product `from`. */
export async function* streamOffers(db: Db, { sku, gtins, ...scope }: OfferFilter, from?: PageKey) {
  const wanted = gtins && new Set<string | null>(gtins.map(fullGtin));
  const codes = gtins?.map(fullGtin) ?? (sku === undefined ? undefined : [sku]);
  for await (const row of walkPages((place) => readCurrentProducts(db, { ...scope, codes }, place), from)) {
    const offers = toExportedOffers(toExportedProduct(row)).filter(
      ({ offer }) => (sku === undefined || offer.sku === sku) && (!wanted || wanted.has(gtinOf(offer))),
    );
    yield { domainId: row.domainId, urlKey: row.urlKey, offers };
  }
}

const MOST_ELSEWHERE = 2000;

/** The offers of other shops that share a GTIN with any of the product's. */
export async function listOffersElsewhere(db: Db, domain: string, product: Product | null) {
  const gtins = product ? offersOf(product).flatMap(({ gtin }) => gtin ?? []) : [];
  const found: (ExportedOffer & { id: string })[] = [];
  for await (const { offers } of streamOffers(db, { gtins })) {
    for (const { id, offer } of offers)
      if (withoutWww(offer.domain) !== withoutWww(domain)) found.push({ id, ...offer });
    if (found.length > MOST_ELSEWHERE) break;
  }
  return { offers: found.slice(0, MOST_ELSEWHERE), isCut: found.length > MOST_ELSEWHERE };
}
