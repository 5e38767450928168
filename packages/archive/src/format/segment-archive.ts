import { dayOf } from "@crawldeck/model/day";
import { InputError } from "@crawldeck/model/input-error";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { Archive, ArchivedDay, ScannedCapture } from "../archive";
import { BODY_TOO_LARGE, type HttpCapture, type Location, MAX_BODY_BYTES } from "../capture";
import { asWriteError, SegmentGoneError } from "../errors";
import type { DiskSpace, Storage } from "../storage";
import { responseRecord } from "../warc/response-record";
import type { Compress } from "./compressor";
import { ensureFormat } from "./format-version";
import { createSegment, dayFolder, domainFolder, listDays, listSegments } from "./layout";
import { Lines } from "./lines";
import { canBeReference } from "./reference-choice";
import { SegmentReader } from "./segment-reader";
import { SegmentWriter, type Store } from "./segment-writer";
import type { Zstd } from "./zstd";

const MARK_FILE = "_mark";
const OPEN_FILES = 32;
const REMEMBERED_WRITERS = 4096;

export class SegmentArchive implements Archive {
  private readonly store: Store;
  private readonly writers = new LRUCache<string, SegmentWriter>({ max: REMEMBERED_WRITERS });
  private readonly withOpenFile = pLimit(OPEN_FILES);
  /** Appends and removals, in the order of their calls. A sync passes those that still wait for their compression. */
  private readonly calls = new Lines();
  private readonly changes = new Lines();
  private isClosed = false;

  constructor(
    private readonly storage: Storage,
    zstd: Zstd,
    compress: Compress,
  ) {
    this.store = { storage, compress, reader: new SegmentReader(storage, zstd) };
  }

  get place(): string {
    return this.storage.place;
  }

  get syncEveryMs(): number {
    return this.storage.syncEveryMs;
  }

  async append(domain: string, capture: HttpCapture, sha256?: string): Promise<Location> {
    if (this.isClosed) throw new Error("The archive is closed.");
    if (capture.body.length > MAX_BODY_BYTES) throw new InputError(`Cannot archive ${capture.url}: ${BODY_TOO_LARGE}.`);
    if (Number.isNaN(capture.fetchedAt.getTime()))
      throw new InputError(`Cannot archive ${capture.url}: it has no date.`);
    const day = dayOf(capture.fetchedAt);
    const folder = dayFolder(domain, day);
    const record = responseRecord(capture, sha256);
    const isPage = canBeReference(capture);
    const ahead = this.writers.get(folder)?.compressAhead(record);

    const write = async () => {
      const current = this.writers.get(folder);
      try {
        if (current?.isFull === false) return await current.append(record, isPage, ahead);
      } catch (error) {
        if (!(error instanceof SegmentGoneError)) throw error;
      }
      const writer = new SegmentWriter(this.store, await createSegment(this.storage, domain, day));
      this.writers.set(folder, writer);
      return writer.append(record, isPage);
    };
    return this.calls.join(domainFolder(domain), async () => {
      await ahead?.frame;
      return this.change(domainFolder(domain), write);
    });
  }

  async sync(domain: string, locations: readonly Location[]): Promise<void> {
    await this.syncFolder(domainFolder(domain), locations);
  }

  read(location: Location, sha256: string): Promise<HttpCapture> {
    return this.withOpenFile(() => this.store.reader.read(location, sha256));
  }

  isWhole(location: Location): Promise<boolean> {
    return this.withOpenFile(() => this.store.reader.isWhole(location));
  }

  async *scanDay(domain: string, day: string): AsyncGenerator<ScannedCapture> {
    for (const segment of await listSegments(this.storage, domain, day)) yield* this.store.reader.scan(segment);
  }

  listDays(before?: string): Promise<ArchivedDay[]> {
    return listDays(this.storage, before);
  }

  space(): Promise<DiskSpace | null> {
    return this.storage.space();
  }

  check(): Promise<void> {
    return this.change("", () => ensureFormat(this.storage));
  }

  async readMark(): Promise<string | null> {
    return (await this.storage.read(MARK_FILE))?.toString().trim() || null;
  }

  writeMark(mark: string): Promise<void> {
    return this.change("", () => this.storage.put(MARK_FILE, `${mark}\n`));
  }

  async removeDay(domain: string, day: string): Promise<void> {
    await this.remove(domain, dayFolder(domain, day));
  }

  async removeDomain(domain: string): Promise<void> {
    await this.remove(domain, domainFolder(domain));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.calls.drained();
    await this.changes.drained();
    await Promise.all(this.storage.unsyncedFolders().map((folder) => this.syncFolder(folder, [])));
  }

  private remove(domain: string, folder: string): Promise<void> {
    const line = domainFolder(domain);
    return this.calls.join(line, () => this.change(line, () => this.storage.remove(folder)));
  }

  private syncFolder(folder: string, locations: readonly Location[]): Promise<void> {
    return this.change(folder, () => this.storage.sync(folder, locations));
  }

  /** Runs the changes to one domain's folder one at a time. */
  private async change<T>(folder: string, work: () => Promise<T>): Promise<T> {
    try {
      return await this.changes.join(folder, () => this.withOpenFile(work));
    } catch (error) {
      throw asWriteError(this.place, error);
    }
  }
}
