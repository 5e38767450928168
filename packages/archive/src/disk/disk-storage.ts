import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, statfs, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf } from "@crawldeck/model/error-code";
import type { Location } from "../capture";
import { orOnCode, SegmentGoneError } from "../errors";
import type { Span } from "../format/entry";
import type { DiskSpace, Storage } from "../storage";
import { readAt, syncPath, withFile, writeAt } from "./files";
import { UnsyncedFiles } from "./unsynced-files";

/** A directory, which several processes may share. */
export class DiskStorage implements Storage {
  readonly syncEveryMs = 0;
  private readonly unsynced: UnsyncedFiles;

  constructor(readonly place: string) {
    this.unsynced = new UnsyncedFiles(place);
  }

  /** Only at the start: had the directory been moved away or unmounted later, a new one would split the archive. */
  async create(): Promise<void> {
    const firstCreated = await mkdir(this.place, { recursive: true });
    if (firstCreated !== undefined) await syncPath(dirname(firstCreated));
  }

  read(name: string, span?: Span): Promise<Buffer | null> {
    const path = join(this.place, name);
    const reading = span ? withFile(path, "r", (file) => readAt(file, span.offset, span.length)) : readFile(path);
    return orOnCode(reading, "ENOENT", null);
  }

  async put(name: string, text: string): Promise<void> {
    const path = join(this.place, name);
    // Renamed into place, so that another process never reads half a file.
    const draft = `${path}.${randomUUID()}`;
    try {
      await writeFile(draft, text, { flush: true });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
    await syncPath(dirname(path));
  }

  /** Another process may remove a folder at any moment, and people leave stray files. */
  async list(folder: string): Promise<string[]> {
    return (await orOnCode(orOnCode(readdir(join(this.place, folder)), "ENOENT", []), "ENOTDIR", [])).sort();
  }

  async bytesIn(folder: string): Promise<number> {
    const paths = (await this.list(folder)).map((name) => join(this.place, folder, name));
    const files = await Promise.all(paths.map((path) => orOnCode(stat(path), "ENOENT", { size: 0 })));
    return files.reduce((sum, file) => sum + file.size, 0);
  }

  async remove(folder: string): Promise<void> {
    await rm(join(this.place, folder), { recursive: true, force: true, maxRetries: 3 });
    this.unsynced.lose(folder, new SegmentGoneError());
  }

  async startSegment(segment: string): Promise<void> {
    const day = dirname(join(this.place, segment));
    for (const folder of [dirname(day), day]) await orOnCode(mkdir(folder), "EEXIST", null);
    await writeFile(join(this.place, segment), "", { flag: "wx" });
  }

  async append(segment: string, offset: number, entry: Buffer): Promise<string> {
    // Later entries would be compressed against a reference page that may not be on the disk.
    if (this.unsynced.hasLostTail(segment)) throw new SegmentGoneError();
    await this.write(segment, (path) => writeAt(path, offset, entry));
    this.unsynced.add(segment, segment, offset);
    return segment;
  }

  async addSpare(segment: string, name: string, bytes: Buffer): Promise<void> {
    if (this.unsynced.hasLostTail(segment)) throw new SegmentGoneError();
    await this.write(name, (path) => writeFile(path, bytes));
    this.unsynced.add(segment, name);
  }

  sync(folder: string, needed: readonly Location[]): Promise<void> {
    return this.unsynced.sync(folder, needed);
  }

  unsyncedFolders(): string[] {
    return this.unsynced.domainFolders();
  }

  async space(): Promise<DiskSpace> {
    const { bavail, blocks, bsize } = await statfs(this.place);
    return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
  }

  private async write(name: string, work: (path: string) => unknown): Promise<void> {
    try {
      await work(join(this.place, name));
    } catch (error) {
      throw codeOf(error) === "ENOENT" ? new SegmentGoneError() : error;
    }
  }
}
