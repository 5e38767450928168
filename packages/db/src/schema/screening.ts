import type { Coverage } from "@crawldeck/model/product-state";
import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, urlKeyColumn } from "./columns";
import { domainRef } from "./domains";

/** The catalogue's lock guards it. */
export const screenings = pgTable("screenings", {
  domainId: domainRef().primaryKey(),
  /** The screener's state as JSON. */
  state: text().notNull(),
  /** Products whose redirects are still to be followed. */
  awaited: integer().notNull(),
});

/** Stretches of a product's history that were suspected and never believed. Both ends are included. */
export const disbelieved = pgTable(
  "disbelieved",
  { domainId: domainRef(), urlKey: urlKeyColumn().notNull(), fromAt: instant().notNull(), toAt: instant().notNull() },
  (table) => [index().on(table.domainId, table.urlKey)],
);

/** One report for each finished pass. */
export const passes = pgTable(
  "passes",
  {
    domainId: domainRef(),
    startedAt: instant().notNull(),
    endedAt: instant().notNull(),
    coverage: jsonb().$type<Coverage>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.domainId, table.startedAt] })],
);
