import type { ExportedRow } from "@crawldeck/db/products/exported";
import type { ExportedOffer } from "@crawldeck/db/products/offers";
import { BUILT_IN_KEYS, type CustomField, definitionOf, type Field, isCustom } from "@crawldeck/model/fields";
import { fieldText, fieldValue } from "@crawldeck/model/product";
import { stringify } from "csv-stringify/sync";

export interface CsvDialect {
  /** A semicolon goes with decimal commas. */
  delimiter: "," | ";";
  /** Ends each code with a tab, so that Excel does not take it for a number or a date. */
  guardsCodes: boolean;
}

type Cell = string | number | null | undefined;
type Column<Row = ExportedRow> = [name: string, cellOf: (row: Row) => Cell];

/** Excel reads UTF-8 only after this. */
const BYTE_ORDER_MARK = "\uFEFF";
/** A spreadsheet that expects the other delimiter ignores our quotes, and starts a cell at each of these places. */
const FORMULA_STARTS = { ",": /(?<=[;\t\r\n])(?="*[=+@-])/g, ";": /(?<=[,\t\r\n])(?="*[=+@-])/g };

/** Writes one row for each observation, without its variants and sources. */
export function csvWriter(dialect: CsvDialect, custom: readonly CustomField[]) {
  // Released columns never move, so the fields that came later follow `goneAt`.
  const later = BUILT_IN_KEYS.indexOf("rating") + 1;
  const columns: Column[] = [
    ["url", ({ url }) => url],
    ["domain", ({ domain }) => domain],
    ["observedAt", ({ observedAt }) => observedAt],
    ...BUILT_IN_KEYS.slice(0, later).flatMap((field) => columnsOf(field, dialect)),
    ["goneAt", ({ goneAt }) => goneAt],
    ...BUILT_IN_KEYS.slice(later).flatMap((field) => columnsOf(field, dialect)),
    ...(["state", "stateReason", "stateSince"] as const).map((key): Column => [key, (row) => row[key]]),
    ...custom.flatMap((field) => columnsOf(field, dialect)),
  ];
  return writerOf(columns, dialect);
}

export function offerCsvWriter(dialect: CsvDialect) {
  type Offers = Column<ExportedOffer<ExportedRow>>;
  const plain = (key: keyof ExportedOffer): Offers => [key, (row) => row[key]];
  const columns = [
    ...(["url", "domain", "observedAt", "state"] as const).map(plain),
    ...(["sku", "gtin"] as const).map((key): Offers => [key, (row) => guard(row[key], dialect)]),
    plain("name"),
    ...(["price", "regularPrice"] as const).map((key): Offers => [key, (row) => spell(row[key], dialect)]),
    ...(["currency", "availability"] as const).map(plain),
  ];
  return writerOf(columns, dialect);
}

function writerOf<Row>(columns: readonly Column<Row>[], dialect: CsvDialect) {
  const { delimiter } = dialect;
  const cast = {
    string: (text: string) => text.replace(FORMULA_STARTS[delimiter], "'"),
    // A minus sign before a number is no formula.
    number: (number: number) => ({ value: spell(String(number), dialect) ?? "", escape_formulas: false }),
  };
  return {
    header: `${BYTE_ORDER_MARK}${columns.map(([name]) => name).join(delimiter)}\r\n`,
    /** What would run as a formula gets an apostrophe. */
    rows: (rows: readonly Row[]) =>
      stringify(
        rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
        { delimiter, record_delimiter: "\r\n", escape_formulas: true, quoted_match: /[\r\n,;\t]/, cast },
      ),
  };
}

function spell(amount: string | null | undefined, { delimiter }: CsvDialect) {
  return delimiter === ";" ? amount?.replace(".", ",") : amount;
}

function guard(code: string | null, { guardsCodes }: CsvDialect) {
  return guardsCodes && code ? `${code}\t` : code;
}

function columnsOf(field: Field, dialect: CsvDialect): Column[] {
  const { type } = definitionOf(field);
  if (field === "rating") return [[field, ({ product }) => product?.rating?.value]];
  if (field === "unitPrice")
    return [
      [field, ({ product }) => spell(product?.unitPrice?.amount, dialect)],
      ["unitPriceUnit", ({ product }) => product?.unitPrice?.unit],
    ];
  function cellOf({ product }: ExportedRow): Cell {
    const [value, text] = [fieldValue(product, field), fieldText(product, field)];
    if (typeof value === "number") return value;
    if (type === "amount") return spell(text, dialect);
    const isCode = type === "code" || type === "gtin" || (isCustom(field) && /^\d[\d\s.,:/eE-]*$/.test(text ?? ""));
    return isCode ? guard(text, dialect) : text;
  }
  return [[field === "categoryPath" ? "category" : field, cellOf]];
}
