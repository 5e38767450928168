import type { Choices } from "./chance";

export interface Category {
  slug: string;
  name: string;
  hasGtins: boolean;
  /** Each kind of product with its usual price, in whole units of the currency. */
  kinds: Choices<readonly [name: string, price: number]>;
}

/** What a shop sells. Every brand and model name is invented. */
export interface Range {
  /** The first makes a quarter of the products. */
  brands: readonly [string, string, ...string[]];
  models: Choices<string>;
  finishes: Choices<string>;
  categories: Choices<Category>;
}
