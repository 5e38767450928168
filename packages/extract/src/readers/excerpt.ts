import { FEED_FORMATS, FEED_STRATEGY } from "@crawldeck/model/feed";
import { BUILT_IN_FIELDS, customName, type Field, isCustom } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import type { Product, Rejection, Sources, Variant } from "@crawldeck/model/product";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { writtenOf } from "../claim";
import { contextOf } from "../context";
import { parsePage } from "../page/page";
import type { PageInput } from "../page-input";
import { readRules } from "../strategies/rules";
import { normalize } from "../values/normalize";
import { detached } from "../values/text";
import { entriesIn } from "./entry";
import type { Excerpt, Values } from "./reader";
import { READERS } from "./registry";

const CONFIDENCE = 0.95;

/** The capture of one product, from its entries in the feed's order. Paging can give an entry twice. */
export function writeExcerpt({ format, currency, readAt, entries: all }: Excerpt): Uint8Array {
  const { idOf, isTimed } = READERS[format];
  const byId = new Map(all.map((entry) => [idOf(entry) ?? entry, entry]));
  const entries = [...byId.values()];
  const excerpt = { format, currency, readAt: isTimed && entries.some(isTimed) ? readAt : undefined, entries };
  return new TextEncoder().encode(JSON.stringify(excerpt, null, 1));
}

/** What `extractPage` gives for an excerpt. */
export function extractExcerpt({ body, url, rules }: PageInput) {
  const json = new TextDecoder().decode(body);
  const excerpt = parseExcerpt(json);
  const listing = READERS[excerpt.format].list(excerpt);
  const rejected: Rejection[] = [];
  const nothing = {
    rejected,
    encoding: "utf-8",
    title: null,
    canonicalUrl: null,
    links: [],
    withheld: [],
    switches: [],
    looksScriptDrawn: false,
    candidates: [],
  };
  if (!listing) return { ...nothing, product: null, sources: {} };

  const variants = listing.offers.map((offer) => variantOf(offer, url));
  // As on a page, a product is shown with the first variant that can be bought.
  const ranks = variants.map(({ price, availability }) => (price ? 2 + Number(availability !== "out_of_stock") : 0));
  const shown = listing.offers[ranks.indexOf(Math.max(...ranks))];
  const values = valuesOf({ ...shown, ...listing.product }, url, rejected);
  const product: Product = { ...values, variants: variants.length > 1 ? variants : [] };
  const sources: Sources = {};
  for (const { key } of BUILT_IN_FIELDS)
    if (product[key] !== null) sources[key] = { strategy: FEED_STRATEGY, confidence: CONFIDENCE };
  if (rules) applyRules({ product, sources, rejected }, json, url, rules);
  if (!(Number(product.regularPrice) > Number(product.price ?? Number.NaN))) {
    product.regularPrice = null;
    delete sources.regularPrice;
  }
  return { ...nothing, product, sources };
}

function parseExcerpt(json: string): Excerpt {
  try {
    const excerpt = JSON.parse(json) as Excerpt;
    if (Object.hasOwn(FEED_FORMATS, excerpt.format)) return { ...excerpt, entries: entriesIn(excerpt.entries) };
  } catch {
    // Refused below.
  }
  throw new InputError("It is not an excerpt of a feed in a known format");
}

function valuesOf(values: Values, url: string, rejected: Rejection[] = []): Omit<Product, "variants"> {
  const read = BUILT_IN_FIELDS.map(({ key, type }) => {
    const written = values[key] ?? "";
    const isRefused = typeof written === "object" && "reason" in written;
    if (!isRefused && written.length === 0) return [key, null];
    const result = isRefused ? written : normalize(type, written, url);
    if ("value" in result) return [key, result.value];
    const raw = detached(isRefused ? written.raw : String(written), 200);
    rejected.push({ field: key, strategy: FEED_STRATEGY, raw, reason: result.reason });
    return [key, null];
  });
  return Object.fromEntries(read);
}

function variantOf({ name, sku, gtin, price, regularPrice, currency, availability }: Values, url: string): Variant {
  const read = valuesOf({ name, sku, gtin, price, regularPrice, currency, availability }, url);
  return {
    name: read.name,
    sku: read.sku,
    gtin: read.gtin,
    price: read.price,
    regularPrice: Number(read.regularPrice) > Number(read.price ?? Number.NaN) ? read.regularPrice : null,
    currency: read.currency,
    availability: read.availability,
  };
}

/** Rules see the excerpt as a page's script, `#feed`. Those that were written for the shop's pages find nothing. */
function applyRules(
  { product, sources, rejected }: { product: Product; sources: Sources; rejected: Rejection[] },
  json: string,
  url: string,
  rules: Rules,
): void {
  const html = `<script id="feed" type="application/json">${json.replaceAll("<", "\\u003c")}</script>`;
  const { claims } = readRules(contextOf(parsePage(Buffer.from(html), url), rules, false));
  const set = (key: Field, value: unknown) =>
    Object.assign(
      product,
      isCustom(key) ? { custom: { ...product.custom, [customName(key)]: value } } : { [key]: value },
    );
  for (const { key, type } of fieldsOf(rules)) {
    if (isCustom(key)) set(key, null);
    for (const claim of claims.filter(({ field }) => field === key)) {
      const result = normalize(type, writtenOf(claim), url);
      if ("reason" in result) {
        rejected.push({ field: key, strategy: "rules", raw: detached(claim.raw, 200), reason: result.reason });
        continue;
      }
      set(key, result.value);
      sources[key] = { strategy: "rules", confidence: claim.confidence };
      break;
    }
  }
}
