import type { ParsePool } from "@crawldeck/core/pool/create-pool";
import { compress } from "@crawldeck/core/pool/zstd";
import type { RecordParts } from "../warc/response-record";

export type Compress = (record: RecordParts, dictionary?: Uint8Array) => Promise<Uint8Array>;

/** Less than this, the dictionary included, is compressed in about the time of a trip to a thread. */
const WORTH_A_TRIP_BYTES = 64 * 1024;

/** Keeps large records off the event loop. A thread's failure must not cost a capture, so the work is then done here. */
export function compressorOn(pool: ParsePool | undefined): Compress {
  return (record, dictionary) => {
    const input = { record, dictionary };
    const bytes = record.reduce((sum, part) => sum + part.length, dictionary?.length ?? 0);
    if (!pool || bytes < WORTH_A_TRIP_BYTES) return compress(input);
    return pool.run("compress", input).then(
      ({ value }) => value,
      () => compress(input),
    );
  };
}
