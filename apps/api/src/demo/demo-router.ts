import { InputError } from "@crawldeck/core/model/input-error";
import * as z from "zod";
import { adminProcedure, operatorProcedure, router, viewerProcedure } from "../trpc";

const withDemo = (procedure: typeof operatorProcedure) =>
  procedure.use(({ ctx, next }) => {
    if (!ctx.demo) throw new InputError('The demo shops run only under "crawldeck up".');
    return next({ ctx: { demo: ctx.demo } });
  });

const switchesSchema = z
  .strictObject({ outage: z.boolean(), throttle: z.boolean(), block: z.boolean(), redesign: z.boolean() })
  .partial();

export const demoRouter = router({
  status: viewerProcedure.query(({ ctx }) => ctx.demo?.status() ?? null),
  /** The demo shops are on loopback, so loading them allows private addresses. */
  load: withDemo(adminProcedure).mutation(({ ctx }) => ctx.demo.load()),
  remove: withDemo(adminProcedure).mutation(({ ctx }) => ctx.demo.remove()),
  setSwitches: withDemo(operatorProcedure)
    .input(z.object({ shopId: z.string().max(100), switches: switchesSchema }))
    .mutation(({ ctx, input }) => ctx.demo.setSwitches(input.shopId, input.switches)),
});
