import { offerRunsOf } from "@crawldeck/core/catalogue/offer-runs";
import { listCapturesOfUrl } from "@crawldeck/db/captures/find";
import { requireDomain } from "@crawldeck/db/domains/find";
import { listPriceRuns } from "@crawldeck/db/prices/list-runs";
import { findRepair } from "@crawldeck/db/repairs/find";
import { requireReplay } from "@crawldeck/db/replays/find";
import { findRules } from "@crawldeck/db/rules/find";
import { alertIdSchema } from "@crawldeck/model/alert";
import { fieldSchema } from "@crawldeck/model/fields";
import { readPage } from "@crawldeck/pipeline/replay/read-page";
import { locateValue, traceValue } from "@crawldeck/pipeline/replay/trace-value";
import * as z from "zod";
import { replayIdSchema } from "../replay/replay-id";
import { router, viewerProcedure } from "../trpc";
import { captureInput, instantSchema, keyOf, namedCapture, pagingShape, urlInput } from "./inputs";

const place = z.int32().min(0);
const viewSchema = z.object({ from: place.default(0), unfold: z.array(place).max(1000).default([]) });

export const capturesRouter = router({
  list: viewerProcedure.input(urlInput.extend(pagingShape)).query(async ({ ctx: { db }, input }) => {
    const { id } = await requireDomain(db, input.domain);
    const captures = await listCapturesOfUrl(db, id, keyOf(input.url), input.limit, input.offset);
    return captures.map(({ at, kind, status, bytes, revisions }) => ({
      ...{ at: at.toISOString(), kind, status, bytes },
      revisions: revisions.map(({ revision, product, rulesVersion }) => ({
        ...{ revision, rulesVersion, isProduct: product !== null },
        ...{ price: product?.price ?? null, currency: product?.currency ?? null },
      })),
    }));
  }),

  /** For the `srcdoc` of a sandboxed frame. No route serves an archived page as a document. */
  preview: viewerProcedure.input(captureInput).query(async ({ ctx, input }) => {
    const { capture } = await namedCapture(ctx.db, input);
    return (await ctx.pool.run("previewPage", await readPage(ctx, capture))).value;
  }),

  excerpt: viewerProcedure.input(captureInput.extend({ field: fieldSchema })).query(async ({ ctx, input }) => {
    const { domain, capture } = await namedCapture(ctx.db, input);
    return locateValue(ctx, domain.id, capture, input.field);
  }),

  /** Null when no earlier capture had the field. */
  trace: viewerProcedure
    .input(
      captureInput.extend({
        field: fieldSchema,
        replayId: replayIdSchema.optional(),
        alertId: alertIdSchema.optional(),
      }),
    )
    .query(async ({ ctx, input: { field, replayId, alertId, ...input } }) => {
      const { domain, capture } = await namedCapture(ctx.db, input);
      const rules = replayId
        ? (await requireReplay(ctx.db, replayId)).rules
        : await findRules(ctx.db, domain.id, domain.rulesVersion);
      const repair = alertId ? await findRepair(ctx.db, Number(alertId)) : null;
      return traceValue(ctx, { domainId: domain.id, capture, field, rules, fix: repair?.fix });
    }),

  diff: viewerProcedure
    .input(captureInput.extend({ beforeAt: instantSchema, view: viewSchema.prefault({}) }))
    .query(async ({ ctx, input }) => {
      const read = async (at: Date) => readPage(ctx, (await namedCapture(ctx.db, { ...input, at })).capture);
      const [before, after] = await Promise.all([read(input.beforeAt), read(input.at)]);
      return (await ctx.pool.run("diffPages", { before, after, view: input.view })).value;
    }),
});

export const pricesRouter = router({
  history: viewerProcedure.input(urlInput).query(async ({ ctx: { db }, input }) => {
    const { id } = await requireDomain(db, input.domain);
    return offerRunsOf([...(await listPriceRuns(db, id, [keyOf(input.url)], "all")).values()].flat());
  }),
});
