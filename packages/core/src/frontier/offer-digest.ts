import { hash } from "node:crypto";
import type { Product } from "@crawldeck/model/product";

/**
 * Equal for two pages that sell the same thing on the same terms. Shops point rel=canonical from a variant to its
 * parent and from page 2 of a list to page 1, so it is believed only between products that agree in this.
 */
export function offerDigest(product: Product | null): string | undefined {
  if (product === null || product.price === null) return undefined;
  const { name, sku, gtin, price, currency, availability } = product;
  return hash("sha256", JSON.stringify([name, sku, gtin, price, currency, availability]), "base64url").slice(0, 22);
}
