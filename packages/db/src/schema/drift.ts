import type { Acceptance, PageMemory } from "@crawldeck/core/drift/page-memory";
import type { Field } from "@crawldeck/model/fields";
import type { Strategy } from "@crawldeck/model/product";
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { fieldList, instant, urlKeyColumn } from "./columns";
import { domainRef } from "./domains";

/** How far a domain's observations have been judged, in the order of (time, URL key). Its row lock guards all judging. */
export const driftProgress = pgTable("drift_progress", {
  domainId: domainRef().primaryKey(),
  /** The detector's state as JSON, which SQL never looks into. */
  state: text(),
  cursorAt: instant(),
  cursorKey: urlKeyColumn(),
  /** The furthest that the cursor has been. It is ahead of the cursor while late history is being worked in. */
  newestAt: instant(),
  isBehind: boolean().notNull().default(false),
  judgedAt: instant().notNull().defaultNow(),
  acceptances: jsonb().$type<Acceptance[]>().notNull().default([]),
});

/** The detector's state before the first visit of an hour: one for each day, and the last two hours. */
export const driftCheckpoints = pgTable(
  "drift_checkpoints",
  { domainId: domainRef(), at: instant().notNull(), state: text().notNull() },
  (table) => [primaryKey({ columns: [table.domainId, table.at] })],
);

/** A page's memory at the end of each hour in which it changed. */
export const pageMemories = pgTable(
  "page_memories",
  {
    domainId: domainRef(),
    urlKey: urlKeyColumn().notNull(),
    hour: instant().notNull(),
    memory: jsonb().$type<PageMemory>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.domainId, table.urlKey, table.hour] }),
    index().on(table.domainId, table.hour),
  ],
);

const perField = () => integer().array().notNull();

/** Fill as first seen. Each array has an entry for each of the row's `fields`. */
export const fillHours = pgTable(
  "fill_hours",
  {
    domainId: domainRef(),
    hour: instant().notNull(),
    fields: fieldList(),
    pages: perField(),
    filled: perField(),
    /** For each field, the pages that each strategy won. */
    wins: jsonb().$type<Partial<Record<Field, Record<Strategy, number>>>>().notNull(),
    baselinePages: perField(),
    baselineFilled: perField(),
  },
  (table) => [primaryKey({ columns: [table.domainId, table.hour] })],
);
