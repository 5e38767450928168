import type { Part } from "@crawldeck/model/capture";
import { valueText } from "@crawldeck/model/field-types";
import { customName, definitionOf, type Field, isCustom } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import { fieldsIn, fieldValue, type Product, type Sources } from "@crawldeck/model/product";
import { SUPPLIED_STRATEGY, suppliedPartSchema } from "@crawldeck/model/supply";
import type { Extraction } from "../extraction";
import { strictJson } from "../json/json-value";
import { NO_LINKS } from "../page/links";
import type { PageInput } from "../page-input";
import { isStruckPrice, type ReadItem, readItem } from "./read-item";

const UNREAD: Extraction = {
  ...NO_LINKS,
  product: null,
  sources: {},
  rejected: [],
  looksScriptDrawn: false,
  encoding: "utf-8",
  title: null,
  canonicalUrl: null,
  candidates: [],
};

/**
 * What `extractPage` gives for a capture that came with its sender's product. As it arrives, that product is all.
 * Read again, the page fills what the sender left empty, and only an operator's rule replaces what it gave.
 */
export function extractSupplied(input: PageInput, part: Part, readPage: () => Extraction): Extraction {
  const parsed = suppliedPartSchema.safeParse(strictJson(new TextDecoder().decode(part.body)));
  if (!parsed.success) throw new InputError("Its supplied product cannot be read");
  let read: Extraction | undefined;
  const page = () => (read ??= readPage());
  const item = readItem(parsed.data.product, parsed.data.expected, { ...input, ours: () => page().product });
  const { values, rejected } = item;

  const sources: Sources = {};
  const candidates: Extraction["candidates"] = [];
  for (const [field, stored] of values) {
    if (stored === null) continue;
    const source = { strategy: SUPPLIED_STRATEGY, confidence: 1 };
    const value = valueText(definitionOf(field).type, stored);
    sources[field] = source;
    candidates.push({ ...source, field, value, raw: value, where: "the supplied product", excerpt: "" });
  }
  // A parser that is run on every page finds nothing on a listing, and a broken one nothing on a product's page.
  if (item.isEmpty && page().product === null) return { ...page(), rejected };
  if (item.isEmpty && input.isAsSupplied) return { ...page(), product: null, sources: {}, rejected, isUnparsed: true };
  if (input.isAsSupplied) return { ...(read ?? UNREAD), ...recordOf(item, sources), rejected };

  const ours = page();
  if (ours.product) fillIn(values, sources, ours.product, ours.sources);
  return {
    ...ours,
    ...recordOf(item, sources),
    rejected: [...rejected, ...ours.rejected],
    candidates: [...candidates, ...ours.candidates],
  };
}

/** They are true only beside the price that they were read with. */
const OF_THE_PRICE: readonly Field[] = ["price", "regularPrice", "unitPrice", "currency"];

function fillIn(values: ReadItem["values"], sources: Sources, ours: Product, ourSources: Sources): void {
  const isRuled = (field: Field) => ourSources[field]?.strategy === "rules";
  const [price, currency, sku] = [values.get("price"), values.get("currency"), values.get("sku")];
  // The sender may follow another variant, or another country's price, than the one that the page shows.
  const isOtherOffer =
    (currency && ours.currency && currency !== ours.currency) ||
    ours.variants.some((variant) => sku && variant.sku === sku && variant.price !== ours.price);
  const isOurOffer = !isOtherOffer && (!price || price === ours.price || isRuled("price"));
  for (const field of fieldsIn(ours)) {
    if ((sources[field] && !isRuled(field)) || (OF_THE_PRICE.includes(field) && !isOurOffer)) continue;
    values.set(field, fieldValue(ours, field) ?? null);
    if (ourSources[field]) sources[field] = ourSources[field];
  }
}

function recordOf({ values, variants }: ReadItem, sources: Sources): { product: Product; sources: Sources } {
  if (!isStruckPrice(values)) {
    values.set("regularPrice", null);
    delete sources.regularPrice;
  }
  const own = [...values].filter(([field]) => !isCustom(field));
  const custom = [...values].flatMap(([field, value]) => (isCustom(field) ? [[customName(field), value]] : []));
  const product = {
    ...Object.fromEntries(own),
    variants,
    ...(custom.length > 0 && { custom: Object.fromEntries(custom) }),
  };
  return { product: product as Product, sources };
}
