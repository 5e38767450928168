import { and, eq, sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { CaptureId } from "../captures/stored-capture";
import type { Db } from "../connect";
import { type replayPages, replays } from "../schema/replays";
import type { Replay } from "./find";
import { isUnfinishedReplay, newLease } from "./lease";

export type ReplayCounts = Pick<Replay, "pages" | "differing" | "unreadable" | "fields">;
type Row = CaptureId & Omit<typeof replayPages.$inferSelect, "replayId" | "observedAt" | "urlKey">;

/**
 * Stores the results that follow `replay`'s cursor. Nothing is written when the replay has been cancelled,
 * or when another run has moved it on since `replay` was read.
 */
export async function saveReplayResults(
  db: Db,
  replay: Replay,
  rows: readonly Row[],
  counts: ReplayCounts,
): Promise<"saved" | "superseded"> {
  const { pages, unreadable } = replay;
  const last = rows.at(-1);

  return db.transaction(async (tx) => {
    const moved = await tx
      .update(replays)
      .set({ ...counts, state: "running", cursorAt: last?.at, cursorKey: last?.key, leasedUntil: newLease })
      .where(
        and(
          eq(replays.id, replay.id),
          isUnfinishedReplay,
          eq(replays.pages, pages),
          eq(replays.unreadable, unreadable),
        ),
      )
      .returning({ id: replays.id });
    if (moved.length === 0) return "superseded";
    const source = rowSet("page", rows, {
      at: "timestamptz",
      key: "uuid",
      url: "text",
      name: "text",
      rank: "smallint",
      lost: "text[]",
      changed: "text[]",
      gained: "text[]",
      filled: "text[]",
      before: "jsonb",
      after: "jsonb",
      error: "text",
    });
    await tx.execute(sql`
      insert into replay_pages (replay_id, observed_at, url_key, url, name, rank,
                                lost, changed, gained, filled, before, after, error)
      select ${replay.id}, page.* from ${source}`);
    return "saved";
  });
}
