// What the screens read in place of the large tables. All of it can be counted again from those.
import type { Counts } from "@crawldeck/model/counters";
import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { domainRef } from "./domains";

/** `crawl_counts` summed over the domains, for the steps that have ended. */
export const crawlTotals = pgTable(
  "crawl_totals",
  { stepSeconds: integer().notNull(), at: instant().notNull(), counts: jsonb().$type<Counts>().notNull() },
  (table) => [primaryKey({ columns: [table.stepSeconds, table.at] })],
);

/** A domain's products that are still on sale. */
export const catalogues = pgTable("catalogues", {
  domainId: domainRef().primaryKey(),
  products: integer().notNull(),
  freshPrices: integer().notNull(),
  /** The number of products of each `ProductStatus`. */
  statuses: jsonb().$type<Record<string, number>>().notNull().default({}),
  countedAt: instant().notNull(),
});

export const catalogueBrands = pgTable(
  "catalogue_brands",
  { domainId: domainRef(), brand: text().notNull(), products: integer().notNull() },
  (table) => [index().on(table.domainId)],
);
