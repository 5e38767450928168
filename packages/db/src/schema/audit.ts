import { bigint, index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Names are kept as text, so that a row outlives the user and the thing that it speaks of. */
export const auditLog = pgTable(
  "audit_log",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    at: instant().notNull().defaultNow(),
    by: text().notNull(),
    action: text().notNull(),
    target: text(),
    details: jsonb().$type<unknown>(),
  },
  (table) => [index().on(table.by, table.id), index().on(table.action, table.id)],
);
