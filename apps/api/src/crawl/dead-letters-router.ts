import { countDeadLetters, listDeadLetters, retryDeadLetters } from "@crawldeck/db/urls/dead-letters";
import { FAILURE_CAUSES } from "@crawldeck/model/failure";
import * as z from "zod";
import { router } from "../trpc";
import { domainOperator, domainViewer, pageSchema } from "./inputs";

const cause = z.enum(FAILURE_CAUSES).optional();

export const deadLettersRouter = router({
  causes: domainViewer.query(({ ctx }) => countDeadLetters(ctx.db, ctx.domain.id)),
  list: domainViewer
    .input(pageSchema.extend({ cause }))
    .query(({ ctx, input }) => listDeadLetters(ctx.db, ctx.domain.id, input)),
  retry: domainOperator
    .input(
      z.object({
        cause,
        spreadSeconds: z
          .int()
          .min(0)
          .max(7 * 86_400),
      }),
    )
    .mutation(({ ctx, input }) => retryDeadLetters(ctx.db, ctx.domain.id, input)),
});
