import { findFeedStart } from "@crawldeck/db/changes/read";
import type { Db } from "@crawldeck/db/connect";
import { awaitWriters } from "@crawldeck/db/products/await-writers";
import type { ExportedRow } from "@crawldeck/db/products/exported";
import { toExportedOffers } from "@crawldeck/db/products/offers";
import { type ExportFilter, streamObservations, streamRemovals } from "@crawldeck/db/products/stream";
import { listCustomFields } from "@crawldeck/db/rules/find";
import { listCustomTypes } from "@crawldeck/db/rules/list-custom-types";
import { InputError } from "@crawldeck/model/input-error";
import { type CsvDialect, csvWriter, offerCsvWriter } from "./csv";

export const EXPORT_ROWS = ["products", "offers"] as const;
export type ExportRows = (typeof EXPORT_ROWS)[number];

export const EXPORT_FORMATS = ["jsonl", "csv", "excel", "excel-semicolon", "parquet"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const DIALECTS: Record<Exclude<ExportFormat, "parquet">, CsvDialect | null> = {
  jsonl: null,
  csv: { delimiter: ",", guardsCodes: false },
  excel: { delimiter: ",", guardsCodes: true },
  "excel-semicolon": { delimiter: ";", guardsCodes: true },
};

const ROWS_IN_A_PIECE = 100;
/** Enough for the removal of a large domain. */
const WRITERS_PATIENCE_MS = 300_000;

export function checkDays({ history, from, to }: ExportFilter): void {
  if ((from || to) && !history) throw new InputError("A range of days narrows only history. Ask for history too.");
  if (from && to && from > to) throw new InputError(`The first day, ${from}, is after the last, ${to}.`);
}

export interface Export {
  /** Nothing is read from the database before the piece that needs it is asked for. */
  pieces: AsyncGenerator<string | Uint8Array>;
  /** An export since this time has every change that this one lacks. */
  nextSince: string;
}

/** The start of 1970 asks for a first load, which has nothing to take back. */
async function checkSince(db: Db, since: Date): Promise<void> {
  const start = since.getTime() > 0 ? await findFeedStart(db) : null;
  if (start && since <= start)
    throw new InputError(
      `What changed is known only after ${start.toISOString()}, so an export since ${since.toISOString()} could lack rows. Load everything anew, since 1970-01-01.`,
    );
}

export async function openExport(
  db: Db,
  filter: ExportFilter,
  format: ExportFormat,
  rows: ExportRows,
): Promise<Export> {
  const { since } = filter;
  const startedAt = await awaitWriters(db, WRITERS_PATIENCE_MS);
  if (since) await checkSince(db, since);
  async function* read() {
    yield* streamObservations(db, filter);
    if (since) yield* streamRemovals(db, { ...filter, since, until: startedAt });
  }
  const pieces = writeRows(db, read(), { ...filter, format, rows });
  return { pieces, nextSince: startedAt.toISOString() };
}

/** A file in pieces. The domains decide which custom fields have columns. */
export async function* writeRows(
  db: Db,
  source: AsyncIterable<ExportedRow>,
  { format, rows, ...scope }: ExportFilter & { format: ExportFormat; rows: ExportRows },
): Export["pieces"] {
  if (format === "parquet") {
    const { writeParquet } = await import("./parquet");
    const { OFFER_COLUMNS, productColumns } = await import("./parquet-columns");
    if (rows === "offers") yield* writeParquet(offersIn(source), OFFER_COLUMNS);
    else yield* writeParquet(source, productColumns(await listCustomTypes(db, scope)));
    return;
  }
  const dialect = DIALECTS[format];
  if (rows === "offers") yield* inPieces(offersIn(source), dialect && offerCsvWriter(dialect));
  else yield* inPieces(source, dialect && csvWriter(dialect, await listCustomFields(db, scope)));
}

async function* offersIn(observations: AsyncIterable<ExportedRow>) {
  for await (const observation of observations) for (const { offer } of toExportedOffers(observation)) yield offer;
}

async function* inPieces<Row>(source: AsyncIterable<Row>, csv: { header: string; rows(rows: Row[]): string } | null) {
  const write = (rows: Row[]) => (csv ? csv.rows(rows) : rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  if (csv) yield csv.header;
  const rows: Row[] = [];
  for await (const row of source) {
    if (rows.push(row) === ROWS_IN_A_PIECE) yield write(rows.splice(0));
  }
  if (rows.length > 0) yield write(rows);
}
