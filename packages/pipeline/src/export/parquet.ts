import { InputError } from "@crawldeck/model/input-error";
import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";

/** How a value of the JSON export is declared and stored. `cellOf` is never given null, and throws for a misfit. */
export interface ColumnType {
  elements(name: string): SchemaElement[];
  cellOf(value: unknown): unknown;
}
export type Column<Row> = [name: string, type: ColumnType, valueOf: (row: Row) => unknown];

class MisfitError extends Error {}

function misfit(value: unknown): never {
  throw new MisfitError(JSON.stringify(value).slice(0, 100));
}

const cellIn = (type: ColumnType, value: unknown) =>
  value === null || value === undefined ? null : type.cellOf(value);

function leaf(element: Omit<SchemaElement, "name">, cellOf: ColumnType["cellOf"]): ColumnType {
  return { elements: (name) => [{ name, repetition_type: "OPTIONAL", ...element }], cellOf };
}

const only = (kind: "number" | "boolean") => (value: unknown) => (typeof value === kind ? value : misfit(value));
const STRING = { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } } as const;

export const TEXT = leaf(STRING, (value) => (typeof value === "object" ? misfit(value) : String(value)));
export const JSON_TEXT = leaf(STRING, (value) => JSON.stringify(value));
export const DOUBLE = leaf({ type: "DOUBLE" }, only("number"));
export const INTEGER = leaf({ type: "INT64" }, (value) =>
  Number.isInteger(value) ? BigInt(Number(value)) : misfit(value),
);
export const BOOLEAN = leaf({ type: "BOOLEAN" }, only("boolean"));
export const TIMESTAMP = leaf(
  {
    type: "INT64",
    converted_type: "TIMESTAMP_MICROS",
    logical_type: { type: "TIMESTAMP", isAdjustedToUTC: true, unit: "MICROS" },
  },
  (value) => BigInt(Date.parse(String(value))) * 1000n,
);

/** No amount has more decimals. */
const SCALE = 4;

/** Goes from the amount's digits to an integer, and never through a float. */
export function decimal(precision: 18 | 38): ColumnType {
  const shape = new RegExp(`^(\\d{1,${precision - SCALE}})(?:\\.(\\d{1,${SCALE}})0*)?$`);
  return leaf(
    {
      ...(precision === 18 ? { type: "INT64" } : { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16 }),
      converted_type: "DECIMAL",
      precision,
      scale: SCALE,
      logical_type: { type: "DECIMAL", precision, scale: SCALE },
    },
    (value) => {
      const [, whole, fraction = ""] = shape.exec(String(value)) ?? misfit(value);
      return BigInt(whole + fraction.padEnd(SCALE, "0"));
    },
  );
}

/** A lone value is a list of one. */
export function listOf(item: ColumnType): ColumnType {
  return {
    elements: (name) => [
      { name, repetition_type: "OPTIONAL", converted_type: "LIST", logical_type: { type: "LIST" }, num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      ...item.elements("element"),
    ],
    cellOf: (value) => [value].flat().map((each) => cellIn(item, each)),
  };
}

export function structOf(types: Record<string, ColumnType>): ColumnType {
  const members = Object.entries(types);
  return {
    elements: (name) => [
      { name, repetition_type: "OPTIONAL", num_children: members.length },
      ...members.flatMap(([key, type]) => type.elements(key)),
    ],
    cellOf: (value) => Object.fromEntries(members.map(([key, type]) => [key, cellIn(type, Object(value)[key])])),
  };
}

/** A row group is all that is held at once. It ends at either limit, since a row may have hundreds of variants. */
const GROUP_ROWS = 20_000;
const GROUP_BYTES = 8_000_000;

function bytesOf(cell: unknown): number {
  if (typeof cell === "string") return 8 + cell.length;
  return cell && typeof cell === "object" ? Object.values(cell).reduce((sum, each) => sum + bytesOf(each), 8) : 8;
}

/** A Parquet file, in one piece for each row group and one for its footer. */
export async function* writeParquet<Row extends { url: string }>(
  rows: AsyncIterable<Row>,
  columns: readonly Column<Row>[],
): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const file = new ParquetWriter({
    writer,
    schema: [{ name: "root", num_children: columns.length }, ...columns.flatMap(([name, type]) => type.elements(name))],
  });
  let group: unknown[][] = [];
  let bytes = 0;

  async function writeGroup(): Promise<void> {
    const columnData = columns.map(([name], at) => ({ name, data: group.map((row) => row[at]), offsetIndex: false }));
    [group, bytes] = [[], 0];
    await file.write({ columnData, rowGroupSize: GROUP_ROWS });
  }
  function takeWritten(): Uint8Array {
    const piece = writer.getBytes().slice();
    writer.index = 0;
    return piece;
  }

  for await (const row of rows) {
    const cells = columns.map((column) => cellAt(row, column));
    bytes += bytesOf(cells);
    if (group.push(cells) < GROUP_ROWS && bytes < GROUP_BYTES) continue;
    await writeGroup();
    yield takeWritten();
  }
  await writeGroup();
  await file.finish();
  yield takeWritten();
}

function cellAt<Row extends { url: string }>(row: Row, [name, type, valueIn]: Column<Row>): unknown {
  try {
    return cellIn(type, valueIn(row));
  } catch (error) {
    if (!(error instanceof MisfitError)) throw error;
    throw new InputError(
      `The ${name} of ${row.url}, ${error.message}, does not fit its Parquet column. If its rules have just changed, export again.`,
    );
  }
}
