import { domainSettingsSchema } from "@crawldeck/core/model/domain-settings";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { parseStartUrl } from "@crawldeck/core/url/parse-start-url";
import type { Db } from "@crawldeck/db/connect";
import { findDomain } from "@crawldeck/db/domains/find";
import { startCrawl } from "@crawldeck/db/domains/start-crawl";
import * as z from "zod";
import { refusePrivate } from "./refuse-private";

const { rate, freshnessHours, allowPrivate } = domainSettingsSchema.shape;

export const newShopSchema = z.object({ rate, freshnessHours, allowPrivate, recrawl: z.boolean().default(true) });

/** Starts crawling a shop. One that is known gains the start URL, and keeps its settings. */
export async function addShop(db: Db, input: { url: string; settings: z.output<typeof newShopSchema> }) {
  const url = parseStartUrl(input.url);
  const domain = domainOf(url);
  // The form's defaults must not replace what an operator has tuned.
  const isKnown = Boolean((await findDomain(db, domain))?.startUrls.length);
  if (!isKnown) await refusePrivate(url, input.settings.allowPrivate);
  await startCrawl(db, { urls: [url], settings: isKnown ? {} : input.settings });
  return { domain, isKnown };
}
