import { domainOf } from "@crawldeck/core/url/domain-of";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { audited, recordStart } from "@crawldeck/db/audit/record";
import { countOf } from "@crawldeck/model/count-of";
import { InputError } from "@crawldeck/model/input-error";
import { requireAdminForPrivate } from "@crawldeck/model/private-access";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { probeShop } from "@crawldeck/pipeline/probe/probe-shop";
import * as z from "zod";
import { urlTextSchema } from "../crawl/inputs";
import { operatorProcedure, router, viewerProcedure } from "../trpc";
import { addShop, askedSettingsSchema, checkShop, lookUpShop } from "./add-shop";
import { listSchema, previewList } from "./preview-list";

/** A list of thousands commits in parts, each with its row, so that no transaction is long. */
const SHOPS_AT_ONCE = 50;

const settings = askedSettingsSchema.prefault({});
const { allowPrivate } = askedSettingsSchema.shape;
const withSettings = operatorProcedure
  .meta({ recordsItself: true })
  .input(z.object({ settings }))
  .use(({ ctx, input, next }) => {
    if (input.settings.allowPrivate) requireAdminForPrivate(ctx.role);
    return next();
  });
const forShop = withSettings.input(z.object({ url: urlTextSchema }));

export const shopsRouter = router({
  probe: forShop.mutation(async ({ ctx, input, signal }) => {
    const url = await checkShop(ctx.db, input);
    const present = (await lookUpShop(ctx.db, domainOf(url))).settings;
    const { rate = present.rate, allowPrivate = present.allowPrivate } = input.settings;
    if (allowPrivate) requireAdminForPrivate(ctx.role);
    await recordStart(ctx.db, ctx.change());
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
  add: forShop.mutation(async ({ ctx, input }) => {
    const url = await checkShop(ctx.db, input);
    return audited(ctx.db, ctx.change(), (tx) => addShop(tx, url, input.settings));
  }),
  previewList: viewerProcedure
    .input(z.object({ list: listSchema, allowPrivate }))
    .query(({ ctx, input }) => previewList(ctx, input.list, input.allowPrivate)),
  addList: withSettings.input(z.object({ list: listSchema })).mutation(async ({ ctx, input }) => {
    const entries = await previewList(ctx, input.list, input.settings.allowPrivate);
    const shops = entries.filter((entry) => entry.kind === "shop");
    const domains = [...new Set(shops.map(({ domain }) => domain))];
    if (domains.length === 0) throw new InputError("The list has no new shop.");
    const settings = { ...input.settings, recrawl: input.settings.recrawl ?? true };
    for (let at = 0; at < domains.length; at += SHOPS_AT_ONCE) {
      const part = domains.slice(at, at + SHOPS_AT_ONCE);
      const urls = shops.flatMap(({ domain, url }) => (part.includes(domain) ? [url] : []));
      const change = { ...ctx.change(), target: countOf(part.length, "shop"), details: { urls, settings } };
      await audited(ctx.db, change, (tx) => startCrawl(tx, { urls, settings }));
    }
    return { added: domains.length };
  }),
});
