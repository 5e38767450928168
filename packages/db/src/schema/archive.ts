import { boolean, pgTable, text } from "drizzle-orm/pg-core";

/** At most one row: the archive that this database's captures are in. */
export const archiveHome = pgTable("archive_home", {
  isOnlyRow: boolean().primaryKey().default(true),
  /** The archive holds the same word. */
  mark: text().notNull(),
  /** Where it was last seen. */
  place: text().notNull(),
});
