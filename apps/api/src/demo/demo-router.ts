import { InputError } from "@crawldeck/core/model/input-error";
import * as z from "zod";
import { operatorProcedure, router, viewerProcedure } from "../trpc";

const demoOperator = operatorProcedure.use(({ ctx, next }) => {
  if (!ctx.demo) throw new InputError('The demo shops run only under "crawldeck up".');
  return next({ ctx: { demo: ctx.demo } });
});

const switchesSchema = z
  .strictObject({ outage: z.boolean(), throttle: z.boolean(), block: z.boolean(), redesign: z.boolean() })
  .partial();

export const demoRouter = router({
  status: viewerProcedure.query(({ ctx }) => ctx.demo?.status() ?? null),
  load: demoOperator.mutation(({ ctx }) => ctx.demo.load()),
  remove: demoOperator.mutation(({ ctx }) => ctx.demo.remove()),
  setSwitches: demoOperator
    .input(z.object({ shopId: z.string(), switches: switchesSchema }))
    .mutation(({ ctx, input }) => ctx.demo.setSwitches(input.shopId, input.switches)),
});
