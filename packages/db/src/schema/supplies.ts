import type { BuiltInField } from "@crawldeck/model/fields";
import type { Rhythm } from "@crawldeck/model/supply";
import { jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { domainRef } from "./domains";

/** One row for each domain that has been sent pages. The catalogue's lock guards it. */
export const supplies = pgTable("supplies", {
  domainId: domainRef().primaryKey(),
  rhythm: jsonb().$type<Rhythm>().notNull(),
  builtInFields: text().array().$type<BuiltInField[]>().notNull().default([]),
  customFields: text().array().notNull(),
});
