import { InputError } from "@crawldeck/model/input-error";
import { holdsRevisions } from "@crawldeck/model/replay";
import { and, eq, inArray, or, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { isWithinDays } from "../replays/conditions";
import type { Replay } from "../replays/find";
import { newLease } from "../replays/lease";
import { observationLog } from "../schema/history";
import { backfills } from "../schema/replays";
import { isStale } from "./preview";

interface Request {
  author: string;
  /** The caller runs it itself. */
  isAttended?: boolean;
}

const restart = (isAttended = false) => ({
  cursorAt: null,
  cursorKey: null,
  finishedAt: null,
  error: null,
  leasedUntil: isAttended ? newLease : null,
});

/** Why a replay's results cannot be written, or null when they can. */
export function backfillObstacle({ id, state, isDraft, backfill }: Replay): string | null {
  if (isDraft) return `Replay ${id} used draft rules. Publish them and replay again, so that history can name them.`;
  if (state === "queued" || state === "running") return `Replay ${id} has not finished yet.`;
  if (state === "cancelled") return `Replay ${id} was cancelled. Replay those days again.`;
  return backfill?.state === "undoing" ? `The backfill of replay ${id} is being undone. Wait for that to end.` : null;
}

/** A replay has one backfill, so asking twice changes nothing. One that was undone, or wrote nothing, starts again. */
export async function startBackfill(db: Db, replay: Replay, { author, isAttended }: Request): Promise<void> {
  const obstacle = backfillObstacle(replay);
  if (obstacle) throw new InputError(obstacle);
  if (!holdsRevisions(replay.backfill) && (await isStale(db, replay))) {
    throw new InputError(
      `Replay ${replay.id} is out of date: all that it would write was revised or removed after it ran. Replay those days again.`,
    );
  }
  const fresh = { ...restart(isAttended), author, state: "writing" as const, written: 0, skipped: 0 };
  await db
    .insert(backfills)
    .values({ ...fresh, replayId: replay.id, domainId: replay.domainId })
    .onConflictDoUpdate({
      target: backfills.replayId,
      set: { ...fresh, createdAt: sql`now()` },
      setWhere: or(eq(backfills.state, "undone"), and(eq(backfills.state, "written"), eq(backfills.written, 0))),
    });
}

/** How many revisions of the replay's backfill are in history. Retention removes them with their days. */
export async function countRevisions(db: Db, { domainId, scope, backfill }: Replay): Promise<number> {
  if (!backfill) return 0;
  const isWithin = isWithinDays(sql`observed_at`, scope.from, scope.to);
  return db.$count(
    observationLog,
    sql`domain_id = ${domainId} and ${isWithin} and revision > 0 and backfill_id = ${backfill.id}`,
  );
}

/** Also stops a backfill that is still being written. */
export async function startUndo(db: Db, replay: Replay, { author, isAttended }: Request): Promise<void> {
  if (!replay.backfill)
    throw new InputError(`Replay ${replay.id} has not been backfilled, so there is nothing to undo.`);
  if (replay.backfill.state === "written" && replay.backfill.written > 0 && (await countRevisions(db, replay)) === 0)
    throw new InputError(`Retention has removed the days of replay ${replay.id}, so its backfill cannot be undone.`);
  await db
    .update(backfills)
    .set({ ...restart(isAttended), author, state: "undoing" })
    .where(and(eq(backfills.replayId, replay.id), inArray(backfills.state, ["writing", "written"])));
}

/** The backfill stays unfinished and is tried again after a pause, since half of one is no state to rest in. */
export async function noteBackfillError(db: Db, id: number, error: string): Promise<void> {
  await db.update(backfills).set({ error, leasedUntil: newLease }).where(eq(backfills.id, id));
}
