import { addDays, dayOf } from "@crawldeck/model/day";
import { LRUCache } from "lru-cache";
import { SegmentGoneError } from "../errors";
import type { Span } from "../format/entry";
import { partName } from "../format/layout";
import type { Storage } from "../storage";
import { Bucket, type BucketAddress } from "./bucket";

const LARGEST_PART_BYTES = 8 * 2 ** 20;
const SIZE_TRUSTED_MS = { recentDay: 60_000, olderDay: 3_600_000 };

/** What a domain has written and the bucket does not have yet. */
interface Unsent {
  objects: Map<string, Buffer[]>;
  /** The part of each segment that is still growing. */
  openParts: Map<string, string>;
  /** The spares that the parts depend on. Their day may be removed before the parts are sent. */
  spares: Map<string, Buffer>;
  bytes: number;
  hasFailed: boolean;
}

const topFolder = (name: string) => name.split("/", 1)[0] ?? "";

/** An S3-compatible bucket. Objects cannot grow, so entries wait in memory and each sync sends them as one part. */
export class BucketStorage implements Storage {
  readonly place: string;
  readonly syncEveryMs = 10_000;
  private readonly bucket: Bucket;
  private readonly unsent = new Map<string, Unsent>();
  /** Each segment's latest spare, or "" while it has none. A segment that is forgotten here counts as gone. */
  private readonly spares = new LRUCache<string, string>({ max: 8192 });
  /** Measuring a day lists all of its objects. */
  private readonly sizes = new LRUCache<string, number>({ max: 100_000, ttl: SIZE_TRUSTED_MS.recentDay });

  constructor(address: BucketAddress) {
    this.bucket = new Bucket(address);
    this.place = this.bucket.place;
  }

  async read(name: string, span?: Span): Promise<Buffer | null> {
    const pieces = this.unsent.get(topFolder(name))?.objects.get(name);
    if (!pieces) return this.bucket.get(name, span);
    return Buffer.concat(pieces).subarray(span?.offset, span && span.offset + span.length);
  }

  put(name: string, text: string): Promise<void> {
    return this.bucket.put(name, Buffer.from(text));
  }

  async list(folder: string): Promise<string[]> {
    const names: string[] = [];
    for await (const { files, folders } of this.bucket.list(folder, "shallow")) {
      names.push(...folders, ...files.map(({ name }) => name));
    }
    return names.sort();
  }

  async bytesIn(folder: string): Promise<number> {
    const known = this.sizes.get(folder);
    if (known !== undefined) return known;
    let sum = 0;
    for await (const { files } of this.bucket.list(folder, "deep")) for (const { bytes } of files) sum += bytes;
    const isRecent = folder.slice(-10) >= addDays(dayOf(Date.now()), -1);
    this.sizes.set(folder, sum, { ttl: SIZE_TRUSTED_MS[isRecent ? "recentDay" : "olderDay"] });
    return sum;
  }

  async remove(folder: string): Promise<void> {
    // What waits goes only with its whole domain. After the removal of a day, its writer will still record it.
    this.unsent.delete(folder);
    for await (const { files } of this.bucket.list(folder, "deep")) {
      await this.bucket.delete(files.map(({ name }) => `${folder}/${name}`));
    }
    for (const day of [...this.sizes.keys()]) if (`${day}/`.startsWith(`${folder}/`)) this.sizes.delete(day);
  }

  async startSegment(segment: string): Promise<void> {
    this.spares.set(segment, "");
  }

  async append(segment: string, offset: number, entry: Buffer): Promise<string> {
    const folder = topFolder(segment);
    const earlier = this.unsent.get(folder);
    // During an outage this fails, so memory does not grow.
    if (earlier && (earlier.hasFailed || earlier.bytes >= LARGEST_PART_BYTES)) await this.sync(folder);

    const openPart = this.unsent.get(folder)?.openParts.get(segment);
    if (!openPart) await this.keepSpareOf(segment);
    const part = openPart ?? partName(segment, offset);
    this.hold(part, entry).openParts.set(segment, part);
    return part;
  }

  async addSpare(segment: string, name: string, bytes: Buffer): Promise<void> {
    this.hold(name, bytes).spares.set(name, bytes);
    this.spares.set(segment, name);
  }

  /** What cannot be sent is kept for the next try: another caller may be about to record it. */
  async sync(folder: string): Promise<void> {
    const unsent = this.unsent.get(folder);
    if (!unsent) return;
    // A PUT that seemed to fail may yet land, so a name is never used for other bytes.
    unsent.openParts.clear();
    unsent.hasFailed = true;
    const sentEarlier = [...unsent.spares].filter(([name]) => !unsent.objects.has(name));
    for (const [name, pieces] of unsent.objects) {
      await this.bucket.put(name, Buffer.concat(pieces));
      unsent.objects.delete(name);
      this.sizes.delete(name.slice(0, name.lastIndexOf("/")));
    }
    for (const [name, bytes] of sentEarlier) {
      if (!(await this.bucket.get(name, { offset: 0, length: 1 }))) await this.bucket.put(name, bytes);
    }
    this.unsent.delete(folder);
  }

  unsyncedFolders(): string[] {
    return [...this.unsent.keys()];
  }

  async space(): Promise<null> {
    return null;
  }

  /** For a new part. A segment whose reference page was removed with its day or its domain gets none. */
  private async keepSpareOf(segment: string): Promise<void> {
    const name = this.spares.get(segment);
    if (name === "") return;
    const bytes = name && (await this.read(name));
    if (!name || !bytes) throw new SegmentGoneError();
    this.unsentOf(segment).spares.set(name, bytes);
  }

  private unsentOf(name: string): Unsent {
    const folder = topFolder(name);
    const unsent = this.unsent.get(folder) ?? {
      objects: new Map(),
      openParts: new Map(),
      spares: new Map(),
      bytes: 0,
      hasFailed: false,
    };
    this.unsent.set(folder, unsent);
    return unsent;
  }

  private hold(name: string, bytes: Buffer): Unsent {
    const unsent = this.unsentOf(name);
    const pieces = unsent.objects.get(name) ?? [];
    pieces.push(bytes);
    unsent.objects.set(name, pieces);
    unsent.bytes += bytes.length;
    return unsent;
  }
}
