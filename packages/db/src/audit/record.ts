import { redactDetails } from "@crawldeck/model/redact-details";
import type { Db } from "../connect";
import { auditLog } from "../schema/audit";

export interface Change {
  by: string;
  /** Named like the tRPC procedure that does the same, such as `domains.pause`. */
  action: string;
  /** What was changed: a domain, a user's name, `alert 17`. */
  target?: string | null;
  /** Secrets are taken out here, and long values are cut. */
  details?: object;
}

/** Known beforehand, or read from the work's result, where an empty list says that nothing changed. */
export type Described<Result, Row = Change> = Row | ((result: Result) => Row | Row[]);

type Task = (db: Db) => Promise<void>;

const tasksAfter = new WeakMap<Db, Task[]>();

/** The one way into the audit log: `work` and its rows commit together or not at all. It must not wait for the network. */
export async function audited<Result>(
  db: Db,
  change: Described<Result>,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const tasks: Task[] = [];
  const result = await db.transaction(async (tx) => {
    tasksAfter.set(tx, tasks);
    // First where it can be, so that a failure also stops what `work` does outside the database.
    if (typeof change !== "function") await insertRow(tx, change);
    const result = await work(tx);
    if (typeof change === "function") for (const row of [change(result)].flat()) await insertRow(tx, row);
    return result;
  });
  for (const task of tasks) await afterCommit(db, task);
  return result;
}

/** For work that no transaction can hold, such as a message or an import. Call it first, so that none goes unrecorded. */
export function recordStart(db: Db, change: Change): Promise<void> {
  return audited(db, change, async () => {});
}

/** Given the transaction that `audited` handed out, runs `task` once that has committed. Otherwise runs it now. */
export async function afterCommit(db: Db, task: Task): Promise<void> {
  const tasks = tasksAfter.get(db);
  if (tasks) tasks.push(task);
  else await task(db);
}

async function insertRow(tx: Db, { by, action, target, details }: Change): Promise<void> {
  await tx.insert(auditLog).values({
    by,
    action,
    target: target && String(redactDetails(target)),
    details: details && redactDetails(details),
  });
}
