import { FIELDS, type Field, type Product } from "./product";

export function filledFields(product: Product | null): Field[] {
  return product === null ? [] : FIELDS.filter((field) => product[field] !== null);
}

export function fieldBit(field: Field): number {
  return 1 << FIELDS.indexOf(field);
}

/** The filled fields as bits, so that counting them reads no JSON. */
export function filledMask(product: Product | null): number {
  return filledFields(product).reduce((mask, field) => mask | fieldBit(field), 0);
}
