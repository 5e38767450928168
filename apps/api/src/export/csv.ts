import { FIELDS, type Field, isAmountField } from "@crawldeck/core/model/product";
import type { ExportedObservation } from "@crawldeck/db/products/exported";
import { stringify } from "csv-stringify/sync";

export interface CsvDialect {
  /** A semicolon goes with decimal commas. */
  delimiter: "," | ";";
  /** Ends each code with a tab, so that Excel does not take it for a number or a date. */
  guardsCodes: boolean;
}

const COLUMNS = ["url", "domain", "observedAt", ...FIELDS, "category", "rating", "goneAt"];
const CODES: readonly Field[] = ["sku", "gtin", "mpn"];
/** Excel reads UTF-8 only after this. */
const BYTE_ORDER_MARK = "\uFEFF";
/** A spreadsheet that expects the other delimiter ignores our quotes, and starts a cell at each of these places. */
const FORMULA_STARTS = { ",": /(?<=[;\t\r\n])(?="*[=+@-])/g, ";": /(?<=[,\t\r\n])(?="*[=+@-])/g };

export function csvHeader({ delimiter }: CsvDialect): string {
  return `${BYTE_ORDER_MARK}${COLUMNS.join(delimiter)}\r\n`;
}

/** One row for each observation, without its variants and sources. What would run as a formula gets an apostrophe. */
export function csvRows(observations: readonly ExportedObservation[], dialect: CsvDialect): string {
  const { delimiter } = dialect;
  return stringify(
    observations.map((observation) =>
      cellsOf(observation, dialect).map((cell) => cell?.replace(FORMULA_STARTS[delimiter], "'")),
    ),
    { delimiter, record_delimiter: "\r\n", escape_formulas: true, quoted_match: /[\r\n,;\t]/ },
  );
}

function cellsOf({ url, domain, observedAt, product, goneAt }: ExportedObservation, dialect: CsvDialect) {
  const spell = (amount?: string) => (dialect.delimiter === ";" ? amount?.replace(".", ",") : amount);
  const fields = FIELDS.map((field) => {
    const value = product?.[field];
    if (!value) return undefined;
    if (isAmountField(field)) return spell(value);
    return dialect.guardsCodes && CODES.includes(field) ? `${value}\t` : value;
  });
  const rating = spell(product?.rating?.value.toString());
  return [url, domain, observedAt, ...fields, product?.categoryPath?.join(" > "), rating, goneAt];
}
