import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { isGzip } from "./file-pieces";
import { chunksOf, type Source, sliceOf, streamSource } from "./source";

/** `read` gives the member's bytes for as long as `use` runs, and throws where they are damaged or missing. */
export interface Member {
  name: string;
  read<Item>(use: (source: Source) => AsyncIterable<Item>): AsyncIterable<Item>;
}

/** macOS adds a `._` twin of each file that it zips. */
const ARCHIVE_NAME = /(^|\/)(?!\._)[^/]*\.(warc|warc\.gz|wacz)$/i;
const MOST_MANIFEST_BYTES = 16 * 1024 * 1024;

const ZIP_MARKS = ["504b0304", "504b0506"];

export const isZip = async (source: Source) => ZIP_MARKS.includes((await source.read(0, 4)).toString("hex"));

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: Source) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksOf(sliceOf(this.source, start, end - start)), { objectMode: false });
  }
}

/** The WARC files and the nested WACZ files of a ZIP file, by name, with those that only its manifest knows of. */
export async function listMembers(source: Source, zipName: string): Promise<Member[]> {
  const entries = new Map<string, Entry>();
  let zip: ZipFile;
  let manifest: Entry | undefined;
  try {
    zip = await yauzl.fromRandomAccessReaderPromise(new SourceReader(source), source.size, { autoClose: false });
    for await (const entry of zip.eachEntry()) {
      if (ARCHIVE_NAME.test(entry.fileName)) entries.set(entry.fileName, entry);
      else if (entry.fileName === "datapackage.json") manifest = entry;
    }
  } catch (error) {
    throw new InputError(
      `${zipName} is a ZIP file that is cut short or damaged: ${messageOf(error).replace(/\.?$/, ".")}`,
    );
  }
  const names = new Set([...entries.keys(), ...(await listPromised(zip, manifest))]);
  if (names.size === 0) throw new InputError(`${zipName} is a ZIP file with no WARC file in it.`);
  return [...names].sort().map((name) => ({ name, read: (use) => readMember(source, zip, entries.get(name), use) }));
}

/** A manifest that cannot be read costs no page, and so promises nothing. */
async function listPromised(zip: ZipFile, manifest?: Entry): Promise<string[]> {
  if (!manifest || manifest.uncompressedSize > MOST_MANIFEST_BYTES) return [];
  try {
    const text = Buffer.concat(await (await zip.openReadStreamPromise(manifest)).toArray()).toString();
    const { resources }: { resources: { path: string }[] } = JSON.parse(text);
    return resources.map(({ path }) => path.replace(/^\.?\//, "")).filter((path) => ARCHIVE_NAME.test(path));
  } catch {
    return [];
  }
}

async function* readMember<Item>(
  whole: Source,
  zip: ZipFile,
  entry: Entry | undefined,
  use: (source: Source) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  if (!entry) throw new Error("datapackage.json lists it, but it is not there");
  if (entry.isEncrypted()) throw new Error("it is encrypted");
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const inflated = streamSource(() => zip.openReadStreamPromise(entry), entry.uncompressedSize);
  const source = entry.compressionMethod === 0 ? sliceOf(whole, fileDataStart, entry.compressedSize) : inflated;
  try {
    // Gzip and ZIP have checksums of their own. In plain text, a damaged digit would pass for a price.
    if (!(await isGzip(source)) && !(await isZip(source))) {
      let checksum = 0;
      for await (const bytes of chunksOf(source)) checksum = crc32(bytes, checksum);
      if (checksum !== entry.crc32) throw new Error("its checksum is wrong");
    }
    yield* use(source);
  } finally {
    inflated.close();
  }
}
