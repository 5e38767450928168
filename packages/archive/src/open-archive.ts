import { resolve } from "node:path";
import type { HttpCapture, Location } from "./capture";
import { DiskArchive } from "./disk/disk-archive";
import { loadZstd } from "./disk/entry";
import { prepareDirectory } from "./disk/format-version";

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
  /** Safe to call concurrently. The capture can be read at once, and is durable after `sync`. */
  append(domain: string, capture: HttpCapture): Promise<Location>;
  /** Makes durable all that was appended for the domain. After a rejection, record none of those locations. */
  sync(domain: string): Promise<void>;
  /** Throws `DamagedCaptureError` unless the stored body has this SHA-256. */
  read(location: Location, sha256: string): Promise<HttpCapture>;
  /** Reads a day without any index, going on past damage. */
  scanDay(domain: string, day: string): AsyncGenerator<ScannedCapture>;
  listDays(): Promise<ArchivedDay[]>;
  /** Safe to repeat. No other day depends on the removed one. */
  removeDay(domain: string, day: string): Promise<void>;
  /** Safe to repeat. */
  removeDomain(domain: string): Promise<void>;
  /** Syncs every domain, and refuses later appends. */
  close(): Promise<void>;
}

/** Opens the archive in `dir`, creating it if need be. Several processes may share the directory. */
export async function openArchive(dir: string): Promise<Archive> {
  const root = resolve(dir);
  await prepareDirectory(root);
  return new DiskArchive(root, await loadZstd());
}
