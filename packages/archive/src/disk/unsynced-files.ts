import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@crawldeck/model/error-code";
import { LRUCache } from "lru-cache";
import type { Location } from "../capture";
import { syncPath } from "./files";

/** What a segment has gained since its last sync: its bytes from an offset on, and spares. */
interface Tail {
  from: number;
  files: Set<string>;
}

/** What was written since its domain's last sync, and what will never be durable. Names are within the archive. */
export class UnsyncedFiles {
  private readonly tails = new Map<string, Tail>();
  /** Linux reports a lost write to one fsync and lets the next succeed, so the loss is remembered here. */
  private readonly losses = new LRUCache<string, { from: number; cause: unknown }>({ max: 16_384 });
  /** Files whose directory entries are durable. Forgetting one costs only a needless flush. */
  private readonly linked = new LRUCache<string, true>({ max: 4096 });

  constructor(private readonly root: string) {}

  /** `name` is the segment, written at `offset`, or one of its spares. */
  add(segment: string, name: string, offset = Number.POSITIVE_INFINITY): void {
    const tail = this.tails.get(segment) ?? { from: offset, files: new Set() };
    tail.from = Math.min(tail.from, offset);
    tail.files.add(name);
    this.tails.set(segment, tail);
  }

  /** Gives up what is not yet synced within a folder. */
  lose(folder: string, cause: unknown): void {
    for (const [segment, { from }] of this.within(folder)) {
      this.losses.set(segment, { from, cause });
      this.tails.delete(segment);
    }
  }

  hasLostTail(segment: string): boolean {
    return this.losses.has(segment);
  }

  domainFolders(): string[] {
    return [...new Set([...this.tails.keys()].map((segment) => dirname(dirname(segment))))];
  }

  async sync(folder: string, needed: readonly Location[]): Promise<void> {
    const tails = this.within(folder);
    const names = tails.flatMap(([, { files }]) => [...files]);
    const newInFolders = names.filter((name) => !this.linked.has(name)).map((name) => dirname(name));
    const folders = newInFolders.length > 0 ? [...new Set(newInFolders), folder, "."] : [];
    try {
      for (const name of [...names, ...folders]) await syncPath(join(this.root, name));
    } catch (error) {
      // An archive that was moved away may come back. Any other loss is final.
      if (codeOf(error) !== "ENOENT" || existsSync(this.root)) this.lose(folder, error);
      throw error;
    }
    for (const [segment] of tails) this.tails.delete(segment);
    for (const name of names) this.linked.set(name, true);
    for (const { segment, offset } of needed) {
      const loss = this.losses.get(segment);
      if (loss && offset >= loss.from) throw loss.cause;
    }
  }

  private within(folder: string): [string, Tail][] {
    return [...this.tails].filter(([segment]) => segment.startsWith(`${folder}/`));
  }
}
