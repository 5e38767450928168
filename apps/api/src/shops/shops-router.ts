import { countOf } from "@crawldeck/core/model/count-of";
import { InputError } from "@crawldeck/core/model/input-error";
import { requireAdminForPrivate } from "@crawldeck/core/model/private-access";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { recordChange } from "@crawldeck/db/audit/record";
import { startCrawl } from "@crawldeck/db/domains/start-crawl";
import * as z from "zod";
import { urlTextSchema } from "../crawl/inputs";
import { operatorProcedure, router, viewerProcedure } from "../trpc";
import { addShop, askedSettingsSchema, checkShop, lookUpShop } from "./add-shop";
import { listSchema, previewList } from "./preview-list";
import { probeShop } from "./probe-shop";

const settings = askedSettingsSchema.prefault({});
const { allowPrivate } = askedSettingsSchema.shape;
const withSettings = operatorProcedure.input(z.object({ settings })).use(({ ctx, input, next }) => {
  if (input.settings.allowPrivate) requireAdminForPrivate(ctx.role);
  return next();
});
const forShop = withSettings.input(z.object({ url: urlTextSchema }));

export const shopsRouter = router({
  probe: forShop.mutation(async ({ ctx, input, signal }) => {
    const url = parseStartUrl(input.url);
    const present = (await lookUpShop(ctx.db, domainOf(url))).settings;
    const { rate = present.rate, allowPrivate = present.allowPrivate } = input.settings;
    if (allowPrivate) requireAdminForPrivate(ctx.role);
    return probeShop(ctx, url, { rate, allowPrivate }, signal);
  }),
  /** Null for a new shop, and for an address that is still being typed. */
  lookUp: viewerProcedure.input(z.object({ url: urlTextSchema })).query(async ({ ctx, input }) => {
    try {
      const { isKnown, ...shop } = await lookUpShop(ctx.db, domainOf(parseStartUrl(input.url)));
      return isKnown ? shop : null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }),
  add: forShop.mutation(async ({ ctx, input }) => addShop(ctx.db, await checkShop(ctx.db, input), input.settings)),
  previewList: viewerProcedure
    .input(z.object({ list: listSchema, allowPrivate }))
    .query(({ ctx, input }) => previewList(ctx, input.list, input.allowPrivate)),
  addList: withSettings
    .meta({ recordsItself: true })
    .input(z.object({ list: listSchema }))
    .mutation(async ({ ctx, input }) => {
      const entries = await previewList(ctx, input.list, input.settings.allowPrivate);
      const urls = entries.flatMap((entry) => (entry.kind === "shop" ? [entry.url] : []));
      if (urls.length === 0) throw new InputError("The list has no new shop.");
      const added = (await startCrawl(ctx.db, { urls, settings: { recrawl: true, ...input.settings } })).length;
      const details = { urls, settings: input.settings };
      await recordChange(ctx.db, {
        by: ctx.operator,
        action: "shops.addList",
        target: countOf(added, "shop"),
        details,
      });
      return { added };
    }),
});
