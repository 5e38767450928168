import { audited, type Change, type Described, recordStart } from "@crawldeck/db/audit/record";
import type { Db } from "@crawldeck/db/connect";
import { userName } from "../settings";

/** A command signs nobody in, so the audit log names the system's user, and says so. */
export function commandAuthor(): string {
  return `${userName()} (command line)`;
}

type CommandChange = Omit<Change, "by">;

const signed = (change: CommandChange): Change => ({ ...change, by: commandAuthor() });

export function auditedCommand<Result>(
  db: Db,
  change: Described<Result, CommandChange>,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return audited(db, (result) => [typeof change === "function" ? change(result) : change].flat().map(signed), work);
}

export function recordCommandStart(db: Db, change: CommandChange): Promise<void> {
  return recordStart(db, signed(change));
}
