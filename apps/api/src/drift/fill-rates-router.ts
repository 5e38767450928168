import { requireDomain } from "@crawldeck/db/domains/find";
import { lockSettings } from "@crawldeck/db/domains/update-settings";
import { changeDriftSettings } from "@crawldeck/db/drift/change-settings";
import { STRATEGY_NAMES } from "@crawldeck/extract/strategies/registry";
import { daySchema } from "@crawldeck/model/day";
import { driftChangeSchema } from "@crawldeck/model/drift-settings";
import { FEED_STRATEGY } from "@crawldeck/model/feed";
import { fieldSchema } from "@crawldeck/model/fields";
import { fillTroubleOf } from "@crawldeck/model/fill-standing";
import { mergeEdit } from "@crawldeck/model/merge-edit";
import { SUPPLIED_STRATEGY } from "@crawldeck/model/supply";
import { chartFill } from "@crawldeck/pipeline/monitor/chart-fill";
import { summarizeFill } from "@crawldeck/pipeline/monitor/summarize-fill";
import * as z from "zod";
import { domainNameSchema, pageSchema, seenSchema, tagShape } from "../crawl/inputs";
import { operatorProcedure, router, viewerProcedure } from "../trpc";

const domain = domainNameSchema;

const chartInput = z
  .object({
    domain,
    field: fieldSchema,
    from: daySchema,
    to: daySchema,
    step: z.enum(["day", "hour"]).default("day"),
    brand: z.string().max(2000).optional(),
  })
  .refine(({ from, to }) => from <= to, "The range ends before it starts.");

export const fillRatesRouter = router({
  days: viewerProcedure.input(chartInput).query(async ({ ctx, input }) => ({
    ...(await chartFill(ctx.db, input)),
    strategies: [...STRATEGY_NAMES, FEED_STRATEGY, SUPPLIED_STRATEGY],
  })),
  summary: viewerProcedure
    .input(z.object({ domain: domain.optional() }).optional())
    .query(({ ctx, input }) => summarizeFill(ctx.db, input?.domain)),
  worst: viewerProcedure.input(pageSchema.extend(tagShape)).query(async ({ ctx, input: { offset, limit, tag } }) => {
    const ranked = (await summarizeFill(ctx.db, undefined, tag))
      .map((row) => ({ row, trouble: fillTroubleOf(row.fields) }))
      .sort((a, b) => b.trouble - a.trouble);
    return { rows: ranked.slice(offset, offset + limit).map(({ row }) => row), total: ranked.length };
  }),
  settings: viewerProcedure
    .input(z.object({ domain }))
    .query(async ({ ctx, input }) => (await requireDomain(ctx.db, input.domain)).settings.drift),
  changeSettings: operatorProcedure
    .input(z.object({ domain, change: driftChangeSchema, seen: seenSchema }))
    .mutation(async ({ ctx: { db }, input: { domain, change, seen } }) => {
      const { drift } = await lockSettings(db, (await requireDomain(db, domain)).id);
      await changeDriftSettings(db, domain, mergeEdit(drift, change, seen));
    }),
});
