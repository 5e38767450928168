import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { LRUCache } from "lru-cache";
import { syncPath } from "./files";

/** The files that were written since their domain's last sync, by their names within the archive. */
export class UnsyncedFiles {
  private readonly names = new Set<string>();
  /** Files whose directory entries are durable. Forgetting one costs only a needless flush. */
  private readonly linked = new LRUCache<string, true>({ max: 4096 });

  constructor(private readonly root: string) {}

  add(name: string): void {
    this.names.add(name);
  }

  forget(folder: string): void {
    for (const name of this.within(folder)) this.names.delete(name);
  }

  domainFolders(): string[] {
    return [...new Set([...this.names].map((name) => dirname(dirname(name))))];
  }

  async sync(folder: string): Promise<void> {
    const names = this.within(folder);
    const newInFolders = names.filter((name) => !this.linked.has(name)).map((name) => dirname(name));
    const folders = newInFolders.length > 0 ? [...new Set(newInFolders), folder, "."] : [];
    const failures: unknown[] = [];
    for (const name of [...names, ...folders]) {
      await syncPath(join(this.root, name)).catch((error) => failures.push(error));
    }
    // An archive that was moved away may come back. Any other loss is final, and is reported once.
    if (failures.length === 0 || existsSync(this.root)) this.forget(folder);
    if (failures.length > 0) throw failures[0];
    for (const name of names) this.linked.set(name, true);
  }

  private within(folder: string): string[] {
    return [...this.names].filter((name) => name.startsWith(`${folder}/`));
  }
}
