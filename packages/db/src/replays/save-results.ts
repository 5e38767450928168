import type { ReplayedPage } from "@crawldeck/core/diff/tally-replay";
import { tallyPage } from "@crawldeck/core/diff/tally-replay";
import { and, eq, sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import type { Observed } from "../history/record";
import { replays } from "../schema/replays";
import type { Replay } from "./find";
import { isUnfinishedReplay, newLease } from "./lease";
import type { DueCapture } from "./scope";

export type ReplayResult = DueCapture & ({ after: Observed } | { error: string });

/**
 * Stores the results that follow `replay`'s cursor. Nothing is written when the replay has been cancelled,
 * or when another run has moved it on since `replay` was read.
 */
export async function saveReplayResults(
  db: Db,
  replay: Replay,
  results: readonly ReplayResult[],
): Promise<"saved" | "superseded"> {
  const { pages, differing, unreadable, fields } = replay;
  const counts = { pages, differing, unreadable, fields: structuredClone(fields) };
  const rows = results.map((result) => rowOf(result, counts));
  const last = results.at(-1);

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

/** Also adds the result to `counts`. */
function rowOf(result: ReplayResult, counts: Pick<Replay, "pages" | "differing" | "unreadable" | "fields">) {
  const { at, key, url, before } = result;
  const blank = { at, key, url, name: before?.name ?? null, before: null, after: null, error: null };
  if ("error" in result) {
    counts.unreadable += 1;
    return { ...blank, rank: 0, lost: [], changed: [], gained: [], filled: [], error: result.error };
  }
  const { after } = result;
  const { differs, ...page }: ReplayedPage = tallyPage(counts, before, after.product);
  return { ...blank, ...page, name: after.product?.name ?? blank.name, ...(differs && { before, after }) };
}
