import { audited, recordStart } from "@crawldeck/db/audit/record";
import { InputError } from "@crawldeck/model/input-error";
import * as z from "zod";
import { adminProcedure, operatorProcedure, router, viewerProcedure } from "../trpc";
import { someSwitchesSchema } from "./control";

const withDemo = (procedure: typeof operatorProcedure) =>
  procedure.use(({ ctx, next }) => {
    if (!ctx.demo) throw new InputError('The demo shops run only under "crawldeck up".');
    return next({ ctx: { demo: ctx.demo } });
  });

const longWork = (name: "load" | "remove") =>
  withDemo(adminProcedure)
    .meta({ recordsItself: true })
    .mutation(async ({ ctx }) => {
      await recordStart(ctx.db, ctx.change());
      await ctx.demo[name]();
    });

export const demoRouter = router({
  status: viewerProcedure.query(({ ctx }) => ctx.demo?.status() ?? null),
  /** The demo shops are on loopback, so loading them allows private addresses. */
  load: longWork("load"),
  remove: longWork("remove"),
  setSwitches: withDemo(operatorProcedure)
    .meta({ recordsItself: true })
    .input(z.object({ shopId: z.string().max(100), switches: someSwitchesSchema }))
    .mutation(({ ctx, input }) =>
      audited(ctx.db, ctx.change(), () => ctx.demo.setSwitches(input.shopId, input.switches)),
    ),
});
