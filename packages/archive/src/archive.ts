import type { HttpCapture, Location } from "./capture";
import type { DiskSpace } from "./storage";

export interface ArchivedDay {
  domain: string;
  /** A UTC day, as YYYY-MM-DD. */
  day: string;
  bytes: number;
}

export type ScannedCapture =
  | { kind: "capture"; location: Location; sha256: string; capture: HttpCapture }
  | { kind: "damaged"; location: Location; reason: string };

export interface Archive {
  /** The directory, or the bucket's `s3://` address. */
  readonly place: string;
  /** Where each sync costs money, how long a writer that can wait should collect captures first. Otherwise 0. */
  readonly syncEveryMs: number;
  /** Safe to call concurrently. The capture can be read at once, and is durable after `sync`. `sha256` saves hashing the body again. */
  append(domain: string, capture: HttpCapture, sha256?: string): Promise<Location>;
  /**
   * Makes durable the domain's finished appends. `locations` are those that the caller is about to record, and
   * must not after a rejection. It also rejects when one of them was lost in an earlier sync, whoever asked for that.
   */
  sync(domain: string, locations: readonly Location[]): Promise<void>;
  /** Throws `DamagedCaptureError` unless the stored body has this SHA-256, and `ArchiveOutageError` when that cannot be told. */
  read(location: Location, sha256: string): Promise<HttpCapture>;
  /** Whether a capture could be read, told by checksums and without decompressing it. Throws `ArchiveOutageError`. */
  isWhole(location: Location): Promise<boolean>;
  /** Reads a day without any index, going on past damage. */
  scanDay(domain: string, day: string): AsyncGenerator<ScannedCapture>;
  /** Looks at every file of the days that it lists: all of them, or those before a day. */
  listDays(before?: string): Promise<ArchivedDay[]>;
  /** Null for a bucket. */
  space(): Promise<DiskSpace | null>;
  /** Throws, naming the cause, unless the archive can be reached and has a format that we know. */
  check(): Promise<void>;
  /** A word by which a database knows its own archive, wherever that is moved. */
  readMark(): Promise<string | null>;
  writeMark(mark: string): Promise<void>;
  /** Safe to repeat. No other day depends on the removed one. */
  removeDay(domain: string, day: string): Promise<void>;
  /** Safe to repeat. */
  removeDomain(domain: string): Promise<void>;
  /** Syncs every domain, and refuses later appends. */
  close(): Promise<void>;
}
