import { machineAmount } from "../values/machine-amount";
import { spanOf } from "../values/moment";
import { type Entry, entriesIn, textIn, textsIn } from "./entry";
import { productPage } from "./product-page";
import type { FeedReader, Values } from "./reader";
import { delimiterOf, scanTable } from "./scan-table";
import { rootOf, scanXml } from "./scan-xml";

const XML = {
  roots: ["rss", "feed", "rdf"],
  records: ["item", "entry"],
  namespace: { uri: /base\.google\.com\/ns\/1\.0/, usualPrefix: "g" },
};

/** Null when the dates cannot be read. */
function isWithin(range: string, atMs: number): boolean | null {
  const [from, to, more] = range.split("/").map((part) => part.trim());
  if (from === undefined || to === undefined || more !== undefined) return null;
  const [startMs, endMs] = spanOf(from, to);
  return Number.isNaN(startMs) || Number.isNaN(endMs) ? null : startMs <= atMs && atMs <= endMs;
}

/** From "15.00 USD". */
function moneyOf(value: unknown) {
  const raw = textIn(value);
  if (raw === undefined) return null;
  const currency = /(?<![a-z])[a-z]{3}(?![a-z])/i.exec(raw)?.[0].toUpperCase() ?? raw.replace(/[\d\s.,'-]/g, "");
  const digits = /-?\d(?:[\d\s.,']*\d)?/.exec(raw)?.[0] ?? "";
  return { amount: machineAmount(digits, new Set(), currency) ?? raw, currency: currency || undefined };
}

function pricesOf(entry: Entry, atMs: number): Values {
  const [usual, sale, dates] = [
    moneyOf(entry.price),
    moneyOf(entry.sale_price),
    textIn(entry.sale_price_effective_date),
  ];
  const currency = usual?.currency ?? sale?.currency ?? textIn(entry.currency);
  const isOffered = sale && Number(sale.amount) > 0 && !(Number(sale.amount) >= Number(usual?.amount));
  const isOn = isOffered && (sale.currency ?? currency) === currency && (!dates || isWithin(dates, atMs));
  if (dates && isOffered && isOn === null)
    return { currency, price: { raw: dates, reason: "the dates of its sale cannot be read" } };
  return isOn ? { currency, price: sale.amount, regularPrice: usual?.amount } : { currency, price: usual?.amount };
}

function offerOf(entry: Entry, atMs: number): Values {
  // A table has its further images in one cell.
  const further = textsIn(entry.additional_image_link).flatMap((links) => links.split(/,\s*(?=https?:)/));
  const images = [...textsIn(entry.image_link), ...further];
  return {
    ...pricesOf(entry, atMs),
    name: textIn(entry.title),
    brand: textIn(entry.brand),
    sku: textIn(entry.id),
    gtin: textIn(entry.gtin)?.split(",")[0],
    mpn: textIn(entry.mpn),
    availability: textIn(entry.availability),
    condition: textIn(entry.condition),
    description: textIn(entry.description) ?? textIn(entry.summary),
    categoryPath: textIn(entry.product_type)?.split(/\s*>\s*/),
    image: images[0],
    images,
  };
}

const merchant: Omit<FeedReader, "recognises" | "scan"> = {
  pageOf(entry, feedUrl) {
    const atom = entriesIn(entry.link).find((link) => (link["@rel"] ?? "alternate") === "alternate");
    const link = textIn(entry.link) ?? textIn(atom?.["@href"]);
    return productPage(link, feedUrl, { id: textIn(entry.id), group: textIn(entry.item_group_id) });
  },
  idOf: (entry) => textIn(entry.id),
  isTimed: (entry) => textIn(entry.sale_price_effective_date) !== undefined,
  list({ entries, readAt = "" }) {
    const offers = entries.map((entry) => offerOf(entry, Date.parse(readAt)));
    const titles = new Set(offers.map(({ name }) => name));
    // Variants that share a title differ in these.
    const named = offers.map((offer, at) => {
      const { color, size, material, pattern } = entries[at] ?? {};
      return titles.size > 1
        ? offer
        : { ...offer, name: textsIn([color, size, material, pattern]).join(" / ") || offer.name };
    });
    return { product: titles.size > 1 ? {} : { name: offers[0]?.name }, offers: named };
  },
};

export const merchantXml: FeedReader = {
  ...merchant,
  // A blog's RSS has no prices. One that declares Google's namespace and lists nothing is an empty catalogue.
  recognises: (head) =>
    XML.roots.includes(rootOf(head) ?? "") &&
    (/<(\w+:)?price[\s>]/i.test(head) || (XML.namespace.uri.test(head) && !/<\/(item|entry)>/i.test(head))),
  async *scan(text) {
    for await (const [, entry] of scanXml(text, XML)) yield entry;
  },
};

export const merchantTable: FeedReader = {
  ...merchant,
  recognises: (head) => delimiterOf(head) !== undefined,
  scan: scanTable,
};
