import type { ExportedRow } from "@crawldeck/db/products/exported";
import type { ExportedOffer } from "@crawldeck/db/products/offers";
import type { CustomType, FieldType } from "@crawldeck/model/field-types";
import { BUILT_IN_FIELDS, type CustomField, type Field } from "@crawldeck/model/fields";
import { fieldValue, type Variant } from "@crawldeck/model/product";
import {
  BOOLEAN,
  type Column,
  type ColumnType,
  DOUBLE,
  decimal,
  INTEGER,
  JSON_TEXT,
  listOf,
  structOf,
  TEXT,
  TIMESTAMP,
} from "./parquet";

/** A price has at most 13 digits before its point. */
const PRICE = decimal(18);
const TEXTS = listOf(TEXT);

/** Every other type is text. A field with parts is spread over columns, by these endings of its name, as in a CSV. */
const TYPES: Partial<Record<FieldType, ColumnType | [ending: string, part: string, type: ColumnType][]>> = {
  number: DOUBLE,
  boolean: BOOLEAN,
  amount: PRICE,
  list: TEXTS,
  urls: TEXTS,
  path: TEXTS,
  rating: [
    ["", "value", DOUBLE],
    ["Best", "best", DOUBLE],
    ["Count", "count", INTEGER],
  ],
  unitPrice: [
    ["", "amount", decimal(38)],
    ["Unit", "unit", TEXT],
  ],
};

const PAGE = { url: TEXT, domain: TEXT, observedAt: TIMESTAMP };
const VARIANT: Record<keyof Variant, ColumnType> = {
  sku: TEXT,
  gtin: TEXT,
  name: TEXT,
  price: PRICE,
  regularPrice: PRICE,
  currency: TEXT,
  availability: TEXT,
};

function ownColumns<Row>(types: { [Key in keyof Row]?: ColumnType }): Column<Row>[] {
  return Object.entries<ColumnType | undefined>(types).map(([key, type = TEXT]) => [
    key,
    type,
    (row) => row[key as keyof Row],
  ]);
}

function fieldColumns(key: Field, fieldType: FieldType): Column<ExportedRow>[] {
  const type = TYPES[fieldType] ?? TEXT;
  if (!Array.isArray(type)) return [[key, type, ({ product }) => fieldValue(product, key)]];
  return type.map(([ending, part, type]) => [
    key + ending,
    type,
    ({ product }) => Object(fieldValue(product, key))[part],
  ]);
}

/** Text can hold a number or a boolean, and a list can hold a text. */
function widest([first = "text", ...others]: readonly CustomType[]): CustomType {
  if (others.every((type) => type === first)) return first;
  return [first, ...others].includes("list") ? "list" : "text";
}

export const OFFER_COLUMNS = ownColumns<ExportedOffer<ExportedRow>>({ ...PAGE, state: TEXT, ...VARIANT });

export function productColumns(custom: ReadonlyMap<CustomField, readonly CustomType[]>): Column<ExportedRow>[] {
  return [
    ...ownColumns<ExportedRow>({ ...PAGE, state: TEXT, stateReason: TEXT, stateSince: TIMESTAMP, goneAt: TIMESTAMP }),
    ...BUILT_IN_FIELDS.flatMap(({ key, type }) => fieldColumns(key, type)),
    ["variants", listOf(structOf(VARIANT)), ({ product }) => product?.variants],
    ...ownColumns<ExportedRow>({ sources: JSON_TEXT, extractorVersion: INTEGER, rulesVersion: INTEGER }),
    ...[...custom].flatMap(([key, types]) => fieldColumns(key, widest(types))),
  ];
}
