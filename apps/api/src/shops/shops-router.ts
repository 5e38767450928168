import { domainSettingsSchema } from "@crawldeck/core/model/domain-settings";
import { InputError } from "@crawldeck/core/model/input-error";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import { findDomain } from "@crawldeck/db/domains/find";
import { startCrawl } from "@crawldeck/db/domains/start-crawl";
import * as z from "zod";
import { urlTextSchema } from "../crawl/inputs";
import { operatorProcedure, router, viewerProcedure } from "../trpc";
import { listSchema, previewList } from "./preview-list";
import { probeShop } from "./probe-shop";
import { refusePrivate } from "./refuse-private";

const { rate, freshnessHours, allowPrivate } = domainSettingsSchema.shape;
const settings = z.object({ rate, freshnessHours, allowPrivate, recrawl: z.boolean().default(true) }).prefault({});
const shopSchema = z.object({ url: urlTextSchema, settings });
const shopsSchema = z.object({ list: listSchema, settings });

export const shopsRouter = router({
  probe: operatorProcedure
    .input(shopSchema)
    .mutation(({ ctx, input, signal }) => probeShop(ctx, parseStartUrl(input.url), input.settings, signal)),
  add: operatorProcedure.input(shopSchema).mutation(async ({ ctx, input }) => {
    const url = parseStartUrl(input.url);
    const domain = domainOf(url);
    // The form's defaults must not replace what an operator has tuned.
    const isKnown = Boolean((await findDomain(ctx.db, domain))?.startUrls.length);
    if (!isKnown) await refusePrivate(url, input.settings.allowPrivate);
    await startCrawl(ctx.db, { urls: [url], settings: isKnown ? {} : input.settings });
    return { domain, isKnown };
  }),
  previewList: viewerProcedure
    .input(z.object({ list: listSchema, allowPrivate }))
    .query(({ ctx, input }) => previewList(ctx, input.list, input.allowPrivate)),
  addList: operatorProcedure.input(shopsSchema).mutation(async ({ ctx, input }) => {
    const entries = await previewList(ctx, input.list, input.settings.allowPrivate);
    const urls = entries.flatMap((entry) => (entry.kind === "shop" ? [entry.url] : []));
    if (urls.length === 0) throw new InputError("The list has no new shop.");
    return { added: (await startCrawl(ctx.db, { urls, settings: input.settings })).length };
  }),
});
