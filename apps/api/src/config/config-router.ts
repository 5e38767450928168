import { applyConfig, digestOf } from "@crawldeck/pipeline/config/apply-config";
import { exportConfig } from "@crawldeck/pipeline/config/export-config";
import { reviewConfig } from "@crawldeck/pipeline/config/review-config";
import type { PageServices } from "@crawldeck/pipeline/replay/read-page";
import { refuseDoubtful } from "@crawldeck/pipeline/replay/review-rules";
import * as z from "zod";
import { adminProcedure, router } from "../trpc";

/** Bytes, since the file's encoding is not the browser's to guess. */
const fileSchema = z.object({ base64: z.base64().max(4_000_000), prune: z.boolean().default(false) });

async function apply(
  ctx: PageServices & { operator: string },
  { base64, ...options }: z.output<typeof fileSchema> & { previewed?: string },
  isDryRun: boolean,
) {
  // An upload that could name the server's variables could also send them to a host of its choice.
  const [source, environment] = [Buffer.from(base64, "base64"), null];
  refuseDoubtful(await reviewConfig(ctx, source, environment), "publish those rules from the shop's rule editor first");
  return applyConfig(ctx.db, source, { by: ctx.operator, isDryRun, ...options, environment });
}

export const configRouter = router({
  export: adminProcedure.query(({ ctx }) => exportConfig(ctx.db)),
  preview: adminProcedure.input(fileSchema).query(async ({ ctx, input }) => {
    const changes = await apply(ctx, input, true);
    return { changes, digest: digestOf(changes) };
  }),
  applyFile: adminProcedure
    .meta({ recordsItself: true })
    .input(fileSchema.extend({ previewed: z.string().max(64).optional() }))
    .mutation(({ ctx, input }) => apply(ctx, input, false)),
});
