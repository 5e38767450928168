import { compressUsingDict, createCCtx, createDCtx, decompressUsingDict, init } from "@bokuweb/zstd-wasm";

/** Above this, level 3's tables forget most of a dictionary. Below it, level 4 means a far slower search. */
const LARGE_BYTES = 256 * 1024;
const NO_DICTIONARY = new Uint8Array();

export interface Zstd {
  compress(record: Uint8Array, dictionary?: Uint8Array): Uint8Array;
  decompress(frame: Uint8Array, dictionary?: Uint8Array): Buffer;
}

let loading: Promise<Zstd> | undefined;

/** The WebAssembly module is one per thread, and a second `init` would replace its memory. */
export function loadZstd(): Promise<Zstd> {
  loading ??= init().then(() => {
    const compressor = createCCtx();
    const decompressor = createDCtx();
    return {
      compress: (record, dictionary = NO_DICTIONARY) =>
        compressUsingDict(compressor, record, dictionary, record.length + dictionary.length > LARGE_BYTES ? 4 : 3),
      decompress: (frame, dictionary = NO_DICTIONARY) => {
        const record = decompressUsingDict(decompressor, frame, dictionary);
        return Buffer.from(record.buffer, record.byteOffset, record.length);
      },
    };
  });
  return loading;
}

/** Makes one frame of a record's parts. */
export async function compress({ record, dictionary }: { record: readonly Uint8Array[]; dictionary?: Uint8Array }) {
  const whole = (record.length === 1 && record[0]) || Buffer.concat(record);
  return (await loadZstd()).compress(whole, dictionary);
}
