import { messageOf } from "@crawldeck/model/input-error";
import { LRUCache } from "lru-cache";
import type { ScannedCapture } from "../archive";
import { type HttpCapture, type Location, MAX_BODY_BYTES } from "../capture";
import { sha256Of } from "../digest";
import { ArchiveOutageError, DamagedCaptureError } from "../errors";
import type { Storage } from "../storage";
import { parseResponseRecord } from "../warc/response-record";
import { decodeEntry, ENTRY_MARK, type Span } from "./entry";
import { isSegmentName, spareName, startOf } from "./layout";
import type { Zstd } from "./zstd";

const CACHED_REFERENCE_BYTES = 64 * 2 ** 20;

/** An outage says nothing about the capture, so it is passed on. */
function damageOf(error: unknown): string {
  if (error instanceof ArchiveOutageError) throw error;
  return messageOf(error);
}

export class SegmentReader {
  private readonly references = new LRUCache<string, Buffer>({
    maxSize: CACHED_REFERENCE_BYTES,
    sizeCalculation: (record) => record.length,
  });

  constructor(
    private readonly storage: Storage,
    private readonly zstd: Zstd,
  ) {}

  async read(location: Location, sha256: string): Promise<HttpCapture> {
    try {
      const capture = parseResponseRecord(await this.record(location));
      if (sha256Of(capture.body) !== sha256) throw new Error("its body does not have the expected SHA-256");
      return capture;
    } catch (error) {
      throw new DamagedCaptureError(location, damageOf(error));
    }
  }

  async isWhole(location: Location): Promise<boolean> {
    try {
      const { length, reference } = decodeEntry(await this.entry(location));
      if (reference) await this.reference({ segment: location.segment, ...reference });
      return length === location.length;
    } catch (error) {
      if (error instanceof ArchiveOutageError) throw error;
      return false;
    }
  }

  async record(location: Location): Promise<Buffer> {
    return this.expand(location.segment, await this.entry(location));
  }

  /** The record that others were compressed against, from its segment or else from its spare copy. */
  async reference(location: Location): Promise<Buffer> {
    const spare = spareName(location.segment, location.offset);
    const cached = this.references.get(spare);
    if (cached) return cached;
    const record = await this.record(location).catch(() => this.spareRecord(spare));
    this.references.set(spare, record);
    return record;
  }

  async *scan(segment: string): AsyncGenerator<ScannedCapture> {
    const bytes = (await this.storage.read(segment)) ?? Buffer.alloc(0);
    for (let offset = 0; offset < bytes.length; ) {
      const scanned = await this.scanEntry(segment, startOf(segment) + offset, bytes.subarray(offset));
      yield scanned;
      offset += scanned.location.length;
    }
  }

  private async scanEntry(segment: string, offset: number, rest: Buffer): Promise<ScannedCapture> {
    try {
      const capture = parseResponseRecord(await this.expand(segment, rest));
      const location = { segment, offset, length: decodeEntry(rest).length };
      return { kind: "capture", location, sha256: sha256Of(capture.body), capture };
    } catch (error) {
      const next = rest.indexOf(ENTRY_MARK, 1);
      const location = { segment, offset, length: next < 0 ? rest.length : next };
      return { kind: "damaged", location, reason: damageOf(error) };
    }
  }

  private async spareRecord(name: string): Promise<Buffer> {
    try {
      return this.zstd.decompress(decodeEntry(await this.file(name)).frame);
    } catch (error) {
      if (error instanceof ArchiveOutageError) throw error;
      throw new Error(`both copies of its reference page are damaged (${name})`);
    }
  }

  private async entry({ segment, length, ...location }: Location): Promise<Buffer> {
    const offset = location.offset - startOf(segment);
    const isSpan = [offset, length].every((value) => Number.isSafeInteger(value) && value >= 0);
    if (!isSegmentName(segment) || !isSpan || length > 2 * MAX_BODY_BYTES) {
      throw new Error("that is not a place in the archive");
    }
    return this.file(segment, { offset, length });
  }

  private async file(name: string, span?: Span): Promise<Buffer> {
    const bytes = await this.storage.read(name, span);
    if (!bytes) throw new Error("the segment is missing");
    return bytes;
  }

  private async expand(segment: string, entry: Buffer): Promise<Buffer> {
    const { frame, reference } = decodeEntry(entry);
    return this.zstd.decompress(frame, reference ? await this.reference({ segment, ...reference }) : undefined);
  }
}
