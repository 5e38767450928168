import type { Location } from "../capture";
import type { Storage } from "../storage";
import { encodeEntry, type Zstd } from "./entry";
import { spareName } from "./layout";
import { hasStoppedHelping, isTrial } from "./reference-choice";
import type { SegmentReader } from "./segment-reader";

const SEGMENT_BYTES = 64 * 2 ** 20;

interface Reference {
  location: Location;
  hasSpare: boolean;
  pagesSince: number;
  lastTrial: Location | null;
}

export interface Store {
  storage: Storage;
  zstd: Zstd;
  reader: SegmentReader;
}

/** Appends to one segment. The caller runs one append at a time. */
export class SegmentWriter {
  private size = 0;
  private reference: Reference | null = null;

  constructor(
    private readonly store: Store,
    private readonly segment: string,
  ) {}

  get isFull(): boolean {
    return this.size >= SEGMENT_BYTES;
  }

  /** `isPage` says that the record would make a good reference. */
  async append(record: Buffer, isPage: boolean): Promise<Location> {
    const { reference } = this;
    const dictionary = reference && (await this.store.reader.reference(reference.location).catch(() => null));
    if (!reference || !dictionary) return this.appendAlone(record, isPage);

    const frame = this.store.zstd.compress(record, dictionary);
    const onTrial = isPage && isTrial(++reference.pagesSince);
    if (onTrial && (await this.losesTrial(reference, record, frame))) return this.appendAlone(record, isPage);

    if (!reference.hasSpare) await this.writeSpare(reference, dictionary);
    const location = await this.write(encodeEntry(frame, reference.location));
    if (onTrial) reference.lastTrial = location;
    return location;
  }

  private async appendAlone(record: Buffer, isPage: boolean): Promise<Location> {
    const location = await this.write(encodeEntry(this.store.zstd.compress(record), null));
    this.reference = isPage ? { location, hasSpare: false, pagesSince: 0, lastTrial: null } : null;
    return location;
  }

  private async losesTrial({ lastTrial }: Reference, record: Buffer, frame: Uint8Array): Promise<boolean> {
    const recent = lastTrial && (await this.store.reader.record(lastTrial).catch(() => null));
    return recent !== null && hasStoppedHelping(frame.length, this.store.zstd.compress(record, recent).length);
  }

  /** Without a second copy, damage to a reference would cost every capture compressed against it. */
  private async writeSpare(reference: Reference, record: Buffer): Promise<void> {
    const name = spareName(this.segment, reference.location.offset);
    await this.store.storage.addSpare(this.segment, name, encodeEntry(this.store.zstd.compress(record), null));
    reference.hasSpare = true;
  }

  private async write(entry: Buffer): Promise<Location> {
    const offset = this.size;
    const segment = await this.store.storage.append(this.segment, offset, entry);
    this.size += entry.length;
    return { segment, offset, length: entry.length };
  }
}
