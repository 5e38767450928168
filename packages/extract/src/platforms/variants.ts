import type { Context } from "../context";
import { isObject, listOf, scalarOf } from "../json/json-value";
import { priceFacts } from "../strategies/embedded/read-price";
import { childOf, factOf, type StateNode } from "../strategies/embedded/state-node";
import type { Offer } from "../strategies/offer";

/** A WooCommerce variation has no name or address, only the options that select it. */
export function wooOptions(node: StateNode): { name: string; query: string } | null {
  const { value } = node;
  const entries = isObject(value) && isObject(value.attributes) ? Object.entries(value.attributes) : [];
  const options = entries.flatMap(([key, option]): [string, string][] =>
    key.startsWith("attribute_") && typeof option === "string" && option ? [[key, option]] : [],
  );
  if (options.length === 0) return null;
  return { name: options.map(([, option]) => option).join(" / "), query: `?${new URLSearchParams(options)}` };
}

/** Magento keeps a configurable product's prices, codes and option labels in separate tables, by variant id. */
export function magentoOffers(context: Context, config: StateNode): Offer[] {
  const { value } = config;
  if (!isObject(value) || !isObject(value.optionPrices)) return [];
  const { optionPrices, sku, attributes } = value;
  const labels = new Map<unknown, string>();
  const options = Object.values(isObject(attributes) ? attributes : {}).flatMap((each) =>
    isObject(each) ? listOf(each.options) : [],
  );
  for (const option of options.filter(isObject).slice(0, 1000)) {
    for (const id of listOf(option.products))
      labels.set(
        String(id),
        [labels.get(String(id)), scalarOf(option.label)].filter(Boolean).join(" / ").slice(0, 200),
      );
  }
  const table = childOf(config, "optionPrices", optionPrices);
  return Object.entries(optionPrices)
    .slice(0, 500)
    .map(([id, prices]) => {
      const node = childOf(table, id, prices);
      const [name, code] = [labels.get(id), isObject(sku) ? scalarOf(sku[id]) : null];
      const facts = {
        ...priceFacts(context, node),
        ...(name && { name: factOf(node, name) }),
        ...(code && { sku: factOf(node, code) }),
      };
      return { facts, ids: code ? [id, code] : [id], url: null };
    });
}
