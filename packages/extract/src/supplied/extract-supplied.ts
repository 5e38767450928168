import type { Part } from "@crawldeck/model/capture";
import { type FieldValue, valueText } from "@crawldeck/model/field-types";
import { customName, definitionOf, type Field, isCustom } from "@crawldeck/model/fields";
import { InputError } from "@crawldeck/model/input-error";
import { fieldsIn, fieldValue, type Product, type Sources } from "@crawldeck/model/product";
import { SUPPLIED_STRATEGY, suppliedPartSchema } from "@crawldeck/model/supply";
import type { Extraction } from "../extraction";
import { strictJson } from "../json/json-value";
import { NO_LINKS } from "../page/links";
import type { PageInput } from "../page-input";
import { readItem } from "./read-item";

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
  const { values, variants, rejected } = item;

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
  if (candidates.length === 0 && variants.length === 0 && page().product === null) return { ...page(), rejected };
  if (input.isAsSupplied) return { ...(read ?? UNREAD), product: productOf(values, variants), sources, rejected };

  const ours = page();
  const isTaken = (field: Field) => !sources[field] || ours.sources[field]?.strategy === "rules";
  // A struck price or a unit price belongs beside the price that it was read with.
  const isOurPrice = isTaken("price") || values.get("price") === ours.product?.price;
  for (const field of ours.product ? fieldsIn(ours.product) : []) {
    if (!isTaken(field) || (!isOurPrice && /^(regularPrice|unitPrice)$/.test(field))) continue;
    values.set(field, fieldValue(ours.product, field) ?? null);
    if (ours.sources[field]) sources[field] = ours.sources[field];
  }
  return {
    ...ours,
    product: productOf(values, variants),
    sources,
    rejected: [...rejected, ...ours.rejected],
    candidates: [...candidates, ...ours.candidates],
  };
}

function productOf(values: ReadonlyMap<Field, FieldValue | null>, variants: Product["variants"]): Product {
  const own = [...values].filter(([field]) => !isCustom(field));
  const custom = [...values].flatMap(([field, value]) => (isCustom(field) ? [[customName(field), value]] : []));
  return {
    ...Object.fromEntries(own),
    variants,
    ...(custom.length > 0 && { custom: Object.fromEntries(custom) }),
  } as Product;
}
