import type { Field } from "@crawldeck/model/fields";

export const FIELD_LABELS: Record<Field, string> = {
  name: "Name",
  brand: "Brand",
  sku: "SKU",
  gtin: "GTIN",
  mpn: "MPN",
  price: "Price",
  regularPrice: "Regular price",
  currency: "Currency",
  availability: "Availability",
  image: "Image",
  description: "Description",
  seller: "Seller",
  condition: "Condition",
};
