import { type Change, recordChange } from "@crawldeck/db/audit/record";
import type { Db } from "@crawldeck/db/connect";
import { userName } from "../settings";

/** A command signs nobody in, so the audit log names the system's user, and says so. */
export function commandAuthor(): string {
  return `${userName()} (command line)`;
}

export function recordCommand(db: Db, change: Omit<Change, "by">): Promise<void> {
  return recordChange(db, { ...change, by: commandAuthor() });
}
