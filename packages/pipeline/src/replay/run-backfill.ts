import { advanceBackfill } from "@crawldeck/db/backfills/advance";
import { noteBackfillError } from "@crawldeck/db/backfills/control";
import type { Db } from "@crawldeck/db/connect";
import { releaseLease } from "@crawldeck/db/replays/lease";
import { messageOf } from "@crawldeck/model/input-error";

/** Writes or undoes a backfill from its cursor to its end. After `signal`, a later run does the rest. */
export async function runBackfill(db: Db, id: number, signal: AbortSignal): Promise<void> {
  try {
    while (!signal.aborted) if ((await advanceBackfill(db, id)) === "finished") return;
    await releaseLease(db, "backfill", id);
  } catch (error) {
    await noteBackfillError(db, id, messageOf(error));
    throw error;
  }
}
