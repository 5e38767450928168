import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { requireReplay } from "@crawldeck/db/replays/find";
import { previewBackfill } from "@crawldeck/pipeline/replay/preview-backfill";
import * as z from "zod";
import { enqueueNow } from "../replay/enqueue-now";
import { replayIdSchema } from "../replay/replay-id";
import { operatorProcedure, router, viewerProcedure } from "../trpc";

const byReplay = z.object({ replayId: replayIdSchema });

function control(begin: typeof startBackfill) {
  return operatorProcedure.input(byReplay).mutation(async ({ ctx, input }) => {
    await begin(ctx.db, await requireReplay(ctx.db, input.replayId), { author: ctx.operator });
    const { backfill } = await requireReplay(ctx.db, input.replayId);
    if (backfill) await enqueueNow(ctx, "backfill", backfill.id);
  });
}

export const backfillsRouter = router({
  preview: viewerProcedure
    .input(byReplay)
    .query(async ({ ctx, input }) => previewBackfill(ctx.db, await requireReplay(ctx.db, input.replayId))),
  start: control(startBackfill),
  undo: control(startUndo),
});
