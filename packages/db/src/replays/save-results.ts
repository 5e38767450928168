import { isDeepStrictEqual } from "node:util";
import { fieldBit, filledMask } from "@crawldeck/core/model/field-mask";
import { CHANGES, type Change, compareProducts } from "@crawldeck/core/model/replay";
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
      lost: "int",
      changed: "int",
      gained: "int",
      filled: "int",
      before: "jsonb",
      after: "jsonb",
      error: "text",
    });
    await tx.execute(sql`
      insert into replay_pages (replay_id, observed_at, url_key, url, name, rank,
                                lost_mask, changed_mask, gained_mask, filled_mask, before, after, error)
      select ${replay.id}, page.* from ${source}`);
    return "saved";
  });
}

/** Also adds the result to `counts`. */
function rowOf(result: ReplayResult, counts: Pick<Replay, "pages" | "differing" | "unreadable" | "fields">) {
  const { at, key, url, before } = result;
  const masks: Record<Change, number> = { lost: 0, changed: 0, gained: 0, same: 0 };
  const blank = { at, key, url, name: before?.name ?? null, before: null, after: null, error: null };
  const withMasks = (rank: number, filled: number) => {
    const { same: _, ...rest } = masks;
    return { ...blank, ...rest, rank, filled };
  };
  if ("error" in result) {
    counts.unreadable += 1;
    return { ...withMasks(0, 0), error: result.error };
  }

  const { after } = result;
  for (const { field, change } of compareProducts(before, after.product)) {
    counts.fields[field][change] += 1;
    masks[change] |= fieldBit(field);
  }
  // Variants, the rating and the category path can differ while every single field is the same.
  const differs = !isDeepStrictEqual(before, JSON.parse(JSON.stringify(after.product)));
  counts.pages += 1;
  counts.differing += Number(differs);
  const worst = CHANGES.find((change) => change !== "same" && masks[change] !== 0) ?? (differs ? "changed" : "same");
  return {
    ...withMasks(CHANGES.indexOf(worst) + 1, filledMask(after.product)),
    name: after.product?.name ?? blank.name,
    ...(differs && { before, after }),
  };
}
