import { boolean, date, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { domainRef } from "./domains";

/** At most one row. Without it, the default holds. */
export const retention = pgTable("retention", {
  isOnlyRow: boolean().primaryKey().default(true),
  days: integer().notNull(),
});

/** An imported day's retention runs from the import, so that old captures are not swept away unseen. */
export const importedDays = pgTable(
  "imported_days",
  { domainId: domainRef(), day: date().notNull(), importedAt: instant().notNull().defaultNow() },
  (table) => [primaryKey({ columns: [table.domainId, table.day] })],
);
