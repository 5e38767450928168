import type { Location } from "./capture";
import type { Span } from "./format/entry";

export interface DiskSpace {
  freeBytes: number;
  totalBytes: number;
}

/**
 * Where the archive's bytes are kept. It knows nothing of what they mean. Names are relative to the archive, with "/"
 * between folders. The caller makes one change at a time within a domain's folder.
 */
export interface Storage {
  /** For messages, so it holds no secret. */
  readonly place: string;
  /** How long a writer that can wait should collect captures before it syncs. */
  readonly syncEveryMs: number;
  /** Null when the file is missing, and fewer bytes where it ends. What is not yet synced is read too. */
  read(name: string, span?: Span): Promise<Buffer | null>;
  /** Replaces a small file at one stroke, durably. */
  put(name: string, text: string): Promise<void>;
  /** The sorted names directly within a folder; "" is the top. */
  list(folder: string): Promise<string[]>;
  bytesIn(folder: string): Promise<number>;
  remove(folder: string): Promise<void>;
  startSegment(segment: string): Promise<void>;
  /** Returns the file that holds the entry: the segment, or a part of it. Throws `SegmentGoneError`. */
  append(segment: string, offset: number, entry: Buffer): Promise<string>;
  /** Adds a file that the segment's later entries depend on. Throws `SegmentGoneError`. */
  addSpare(segment: string, name: string, bytes: Buffer): Promise<void>;
  /** Makes durable what was appended and added within a domain's folder. Throws if any of `needed` was lost. */
  sync(folder: string, needed: readonly Location[]): Promise<void>;
  unsyncedFolders(): string[];
  /** Null where there is no limit to see. */
  space(): Promise<DiskSpace | null>;
}
