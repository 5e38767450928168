import type { Writable } from "node:stream";
import { FIELDS } from "@crawldeck/core/model/product";
import type { ExportedObservation } from "@crawldeck/db/products/stream";
import { stringify } from "csv-stringify/sync";
import { writeLine } from "./output";

const COLUMNS = ["url", "domain", "observedAt", ...FIELDS, "category", "rating", "goneAt"];
// A cell that a spreadsheet would run as a formula gets an apostrophe in front.
const FORMAT = { escape_formulas: true, quoted_match: /[\r\n;\t]/, eof: false };
const BYTE_ORDER_MARK = "\uFEFF";

/** One row for each observation, without its variants and sources. Excel reads UTF-8 only after the mark. */
export async function writeCsv(observations: AsyncIterable<ExportedObservation>, out: Writable): Promise<void> {
  await writeLine(`${BYTE_ORDER_MARK}${stringify([COLUMNS], FORMAT)}\r`, out);
  for await (const { url, domain, observedAt, product, goneAt } of observations) {
    const fields = FIELDS.map((field) => product?.[field]);
    const row = [
      url,
      domain,
      observedAt,
      ...fields,
      product?.categoryPath?.join(" > "),
      product?.rating?.value,
      goneAt,
    ];
    await writeLine(`${stringify([row], FORMAT)}\r`, out);
  }
}
