import { saveRetentionDays } from "@crawldeck/db/retention/days";
import { retentionDaysSchema } from "@crawldeck/model/retention";
import { describeStorage } from "@crawldeck/pipeline/retention/describe-storage";
import * as z from "zod";
import { operatorProcedure, router, viewerProcedure } from "../trpc";

export const retentionRouter = router({
  storage: viewerProcedure
    .input(z.object({ days: retentionDaysSchema.optional() }))
    .query(({ ctx, input }) => describeStorage(ctx, input.days)),
  set: operatorProcedure
    .input(z.object({ days: retentionDaysSchema }))
    .mutation(({ ctx, input }) => saveRetentionDays(ctx.db, input.days)),
});
