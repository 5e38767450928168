import type { Location } from "../capture";
import type { Storage } from "../storage";
import type { RecordParts } from "../warc/response-record";
import type { Compress } from "./compressor";
import { encodeEntry } from "./entry";
import { spareName } from "./layout";
import { isHelping, isTrial, isWorthChanging, MISSES_TO_DROP } from "./reference-choice";
import type { SegmentReader } from "./segment-reader";

const SEGMENT_BYTES = 64 * 2 ** 20;

interface Reference {
  location: Location;
  hasSpare: boolean;
  pagesSince: number;
  lastTrial: Location | null;
  /** Trials in a row in which it did not help. After enough of them, pages are compressed alone until another is chosen. */
  misses: number;
}

/** A record's frame, begun while `reference` was the segment's. Null when the reference cannot be read. */
interface Compressing {
  reference: Reference;
  isAlone: boolean;
  frame: Promise<Uint8Array | null>;
}

export interface Store {
  storage: Storage;
  compress: Compress;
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

  /** May be called before the record's turn, so that a domain's records are compressed side by side. */
  compressAhead(record: RecordParts): Compressing | undefined {
    const { reference, store } = this;
    if (!reference) return undefined;
    const isAlone = reference.misses >= MISSES_TO_DROP;
    const frame = isAlone
      ? store.compress(record)
      : store.reader.reference(reference.location).then((dictionary) => store.compress(record, dictionary));
    return { reference, isAlone, frame: frame.catch(() => null) };
  }

  /** `isPage` says that the record would make a good reference. */
  async append(record: RecordParts, isPage: boolean, ahead?: Compressing): Promise<Location> {
    const compressing = ahead?.reference === this.reference ? ahead : this.compressAhead(record);
    const frame = await compressing?.frame;
    if (!compressing || !frame) return this.appendAlone(record, isPage);

    const { reference, isAlone } = compressing;
    const onTrial = isPage && isTrial(++reference.pagesSince);
    if (onTrial && (await this.losesTrial(reference, record, frame))) return this.appendAlone(record, isPage);
    if (onTrial && !isAlone) {
      const alone = await this.store.compress(record);
      reference.misses = isHelping(frame.length, alone.length) ? 0 : reference.misses + 1;
    }

    if (!isAlone && !reference.hasSpare) await this.writeSpare(reference);
    const location = await this.write(encodeEntry(frame, isAlone ? null : reference.location));
    if (onTrial) reference.lastTrial = location;
    return location;
  }

  private async appendAlone(record: RecordParts, isPage: boolean): Promise<Location> {
    const entry = encodeEntry(await this.store.compress(record), null);
    const location = await this.write(entry);
    this.reference = isPage ? { location, hasSpare: false, pagesSince: 0, lastTrial: null, misses: 0 } : null;
    return location;
  }

  private async losesTrial({ lastTrial }: Reference, record: RecordParts, frame: Uint8Array): Promise<boolean> {
    const recent = lastTrial && (await this.store.reader.record(lastTrial).catch(() => null));
    return recent !== null && isWorthChanging(frame.length, (await this.store.compress(record, recent)).length);
  }

  /** Without a second copy, damage to a reference would cost every capture compressed against it. */
  private async writeSpare(reference: Reference): Promise<void> {
    const entry = encodeEntry(await this.store.compress([await this.store.reader.reference(reference.location)]), null);
    const name = spareName(this.segment, reference.location.offset);
    await this.store.storage.addSpare(this.segment, name, entry);
    reference.hasSpare = true;
  }

  private async write(entry: Buffer): Promise<Location> {
    const offset = this.size;
    const segment = await this.store.storage.append(this.segment, offset, entry);
    this.size += entry.length;
    return { segment, offset, length: entry.length };
  }
}
