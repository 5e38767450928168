import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Jobs whose latest run failed. BullMQ forgets them at once, so that their ids are free for the next run. */
export const jobFailures = pgTable(
  "job_failures",
  {
    queue: text().notNull(),
    jobId: integer().notNull(),
    message: text().notNull(),
    runs: integer().notNull().default(1),
    failedAt: instant().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.queue, table.jobId] })],
);
