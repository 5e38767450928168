import type { Db } from "@crawldeck/db/connect";
import type { ExportedObservation } from "@crawldeck/db/products/exported";
import { type ExportFilter, streamObservations } from "@crawldeck/db/products/stream";
import { listCustomFields } from "@crawldeck/db/rules/find";
import { type CsvDialect, csvWriter } from "./csv";

export const EXPORT_FORMATS = ["jsonl", "csv", "excel", "excel-semicolon"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const DIALECTS: Record<ExportFormat, CsvDialect | null> = {
  jsonl: null,
  csv: { delimiter: ",", guardsCodes: false },
  excel: { delimiter: ",", guardsCodes: true },
  "excel-semicolon": { delimiter: ";", guardsCodes: true },
};

const ROWS_IN_A_PIECE = 100;

/** An export's text, in pieces. Nothing is read from the database before the piece that needs it is asked for. */
export async function* exportObservations(db: Db, filter: ExportFilter, format: ExportFormat): AsyncGenerator<string> {
  const dialect = DIALECTS[format];
  const csv = dialect && csvWriter(dialect, await listCustomFields(db, filter));
  const write = (rows: ExportedObservation[]) =>
    csv ? csv.rows(rows) : rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  if (csv) yield csv.header;
  const rows: ExportedObservation[] = [];
  for await (const row of streamObservations(db, filter)) {
    if (rows.push(row) === ROWS_IN_A_PIECE) yield write(rows.splice(0));
  }
  if (rows.length > 0) yield write(rows);
}
