// Which field each key of another parser's item stands for.
import { BUILT_IN_KEYS, type BuiltInField, CUSTOM_NAME, customKey, type Field } from "@crawldeck/model/fields";
import { type Entry, isEntry } from "../readers/entry";

const fold = (key: string) => key.toLowerCase().replace(/[\s_-]/g, "");

/** Tried after the field's own name, in this order. */
const OTHER_NAMES: Partial<Record<BuiltInField, string[]>> = {
  name: ["title", "productname"],
  gtin: ["ean", "upc", "gtin13", "gtin14", "gtin12", "gtin8", "barcode"],
  price: ["currentprice"],
  regularPrice: ["listprice", "oldprice", "originalprice", "wasprice", "compareatprice"],
  currency: ["pricecurrency", "currencycode"],
  availability: ["instock", "available", "stockstatus"],
  image: ["imageurl", "mainimage"],
  images: ["imageurls"],
  categoryPath: ["category", "categories", "breadcrumbs"],
  rating: ["aggregaterating"],
  condition: ["itemcondition"],
};

/** These describe the crawl, and would make every visit a change of the product. */
const OF_THE_CRAWL =
  /^(url|link|(product|page|source|canonical)url|spider(name)?|metadata|(job|run|crawl)id|(scraped?|crawl(ed)?|fetch(ed)?|updated|seen)(at|on|date|time)?|last(updated|seen)|timestamp|date|time|datetime)$/;

const namesOf = (field: BuiltInField) => [fold(field), ...(OTHER_NAMES[field] ?? [])];

export const hasKeyFor = (item: Entry, field: BuiltInField): boolean =>
  Object.keys(item).some((key) => namesOf(field).includes(fold(key)));

/** The item's values by field. Keys that name no built-in field are custom ones, like those under `custom`. */
export function fieldsOfItem(item: Entry): { values: Map<Field, unknown>; unnamed: string[] } {
  const byName = new Map(Object.keys(item).map((key) => [fold(key), key]));
  const values = new Map<Field, unknown>();
  const taken = new Set(["custom", "variants"]);
  for (const field of BUILT_IN_KEYS) {
    const keys = namesOf(field).flatMap((name) => byName.get(name) ?? []);
    for (const key of keys) taken.add(key);
    const given = keys.map((key) => item[key]).find((value) => value !== null && value !== "");
    if (given !== undefined) values.set(field, given);
  }
  const others = Object.entries(item).filter(
    ([key]) => !taken.has(key) && !/^[_@]/.test(key) && !OF_THE_CRAWL.test(fold(key)),
  );
  const unnamed: string[] = [];
  for (const [key, value] of [...others, ...Object.entries(isEntry(item.custom) ? item.custom : {})]) {
    const name = key.replaceAll(" ", "_");
    if (CUSTOM_NAME.test(name)) values.set(customKey(name), value);
    else unnamed.push(key);
  }
  return { values, unnamed };
}
