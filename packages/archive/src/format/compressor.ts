import type { RecordParts } from "../warc/response-record";
import { compress } from "./zstd";

export type Compress = (record: RecordParts, dictionary?: Uint8Array) => Promise<Uint8Array>;

/** Runs `compress` on another thread. */
export interface CompressionPool {
  run(task: "compress", input: Parameters<typeof compress>[0]): Promise<{ value: Uint8Array }>;
}

/** Less than this, the dictionary included, is compressed in about the time of a trip to a thread. */
const WORTH_A_TRIP_BYTES = 64 * 1024;

/** Keeps large records off the event loop. A thread's failure must not cost a capture, so the work is then done here. */
export function compressorOn(pool: CompressionPool | undefined): Compress {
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
