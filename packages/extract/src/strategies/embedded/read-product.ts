import type { Context } from "../../context";
import { isObject, listOf, scalarOf } from "../../json/json-value";
import { PLATFORMS } from "../../platforms/registry";
import { parseAvailability } from "../../values/availability";
import { type Fact, type Facts, type Offer, present } from "../offer";
import type { KeyKind } from "./keys";
import { priceFacts } from "./read-price";
import { childOf, factOf, itemsOf, membersOf, type StateNode, scalarIn } from "./state-node";

/** What an object in the state says of a product or a variant. */
export function stateFacts(context: Context, node: StateNode): Facts {
  const sku = textFact(node, "sku");
  const facts: Facts = {
    name: textFact(node, "name"),
    brand: textFact(node, "brand", ["name", "title"]),
    sku: sku && { ...sku, weight: 0.85 },
    gtin: textFact(node, "gtin"),
    mpn: textFact(node, "mpn"),
    image: textFact(node, "image", ["url", "src"]),
    images: imagesFact(node),
    description: textFact(node, "description"),
    availability: stockFact(node),
    ...priceFacts(context, node),
  };
  if (facts.image && !/^(https?:)?\//.test(facts.image.raw)) facts.image = undefined;
  if (facts.brand && /^\d+$/.test(facts.brand.raw)) facts.brand = undefined;
  return present(facts);
}

export function idsOf(node: StateNode): string[] {
  const ids = [...membersOf(node, "id"), ...membersOf(node, "sku")].flatMap((member) => scalarIn(member) ?? []);
  // A GraphQL id ends with the number that addresses use: gid://shopify/ProductVariant/123.
  return ids.map((id) => id.replace(/^gid:.*\//, ""));
}

export function stateOffers(context: Context, product: StateNode): Offer[] {
  const [selected] = membersOf(product, "selected").filter(({ value }) => isObject(value));
  const selectedId = selected && idsOf(selected)[0];
  const lists = Array.isArray(product.value) ? [product] : membersOf(product, "variants");
  for (const nodes of [...lists.map(itemsOf), selected ? [selected] : []]) {
    const offers = nodes.map((node) => {
      const ids = idsOf(node);
      const { description: _, ...facts } = stateFacts(context, node);
      const options = optionsOf(node);
      if (options.length > 0) facts.name ??= factOf(node, options.join(" / "));
      const isSelected = selectedId !== undefined && ids[0] === selectedId;
      return { facts, ids, url: null, options, isSelected };
    });
    const real = offers.filter(({ facts }) => facts.price || facts.sku);
    if (real.length > 0) return real;
  }
  return PLATFORMS.flatMap(({ offers }) => offers?.(product, (node) => priceFacts(context, node)) ?? []);
}

function optionsOf(variant: StateNode): string[] {
  const { value } = variant;
  const known = isObject(value) ? PLATFORMS.flatMap(({ options }) => options?.(value) ?? []) : [];
  const named = membersOf(variant, "option").flatMap((member) => listOf(member.value).slice(0, 5));
  return [...new Set([...known, ...named.flatMap((option) => scalarOf(option) ?? [])])];
}

function textFact(node: StateNode, kind: KeyKind, innerKeys: string[] = []): Fact | undefined {
  for (const member of membersOf(node, kind)) {
    const first = kind === "image" ? listOf(member.value)[0] : member.value;
    const inner = isObject(first) ? innerKeys.map((key) => scalarOf(first[key])).find(Boolean) : null;
    const raw = inner ?? scalarIn({ value: first });
    if (raw) return factOf(member, raw);
  }
  return undefined;
}

function imagesFact(node: StateNode): Fact | undefined {
  for (const member of membersOf(node, "image").filter(({ value }) => Array.isArray(value))) {
    const parts = listOf(member.value)
      .flatMap((image) => (isObject(image) ? (scalarOf(image.url) ?? scalarOf(image.src)) : scalarOf(image)) ?? [])
      .filter((url) => /^(https?:)?\//.test(url));
    if (parts[0]) return { ...factOf(member, parts[0]), parts };
  }
  return undefined;
}

function stockFact(node: StateNode): Fact | undefined {
  const { value } = node;
  const holders = isObject(value) ? ["stock", "inventory"].map((key) => childOf(node, key, value[key])) : [];
  for (const holder of [node, ...holders]) {
    for (const member of membersOf(holder, "stock")) {
      const raw = typeof member.value === "boolean" ? String(member.value) : scalarIn(member);
      const state = raw && parseAvailability(raw);
      if (state) return { ...factOf(member, raw, state), weight: 0.9 };
    }
    const flag = membersOf(holder, "soldOut").find((member) => typeof member.value === "boolean");
    if (flag) return { ...factOf(flag, String(flag.value), flag.value ? "out_of_stock" : "in_stock"), weight: 0.9 };
  }
  return undefined;
}
