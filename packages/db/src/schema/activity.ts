import type { Counts } from "@crawldeck/model/counters";
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { domainRef } from "./domains";

const bucket = () => ({ stepSeconds: integer().notNull(), at: instant().notNull() });

export const crawlCounts = pgTable(
  "crawl_counts",
  { domainId: domainRef(), ...bucket(), counts: jsonb().$type<Counts>().notNull() },
  (table) => [
    primaryKey({ columns: [table.domainId, table.stepSeconds, table.at] }),
    index().on(table.stepSeconds, table.at),
  ],
);

/** The deepest that a queue was seen in each step. Domain 0 is the whole installation. */
export const queueSamples = pgTable(
  "queue_samples",
  { domainId: integer().notNull(), ...bucket(), depth: integer().notNull(), cap: integer().notNull() },
  (table) => [primaryKey({ columns: [table.domainId, table.stepSeconds, table.at] })],
);

export const workers = pgTable("workers", {
  id: text().primaryKey(),
  host: text().notNull(),
  pid: integer().notNull(),
  startedAt: instant().notNull().defaultNow(),
  seenAt: instant().notNull().defaultNow(),
  turns: integer().notNull(),
  turnSlots: integer().notNull(),
  /** Why parsing runs inline, or null while the pool works. */
  poolFault: text(),
  /** So much waits to be parsed that fetching waits too. */
  isPoolBehind: boolean().notNull().default(false),
  memoryBytes: bigint({ mode: "number" }).notNull(),
});
