import type { Belief, CurrentProduct } from "@crawldeck/core/catalogue/current-product";
import type { ProductChangeType } from "@crawldeck/model/product-change";
import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instant, urlColumn, urlKeyColumn, writeTime } from "./columns";

export type Previous = Omit<Belief, "lastPrice"> & Pick<CurrentProduct, "name" | "brand">;

/** No foreign key, since the feed must outlive what it reports as removed. */
const change = () => ({
  type: text().$type<ProductChangeType>().notNull(),
  domainId: integer().notNull(),
  urlKey: urlKeyColumn().notNull(),
  url: urlColumn().notNull(),
  observedAt: instant().notNull(),
  changedAt: writeTime(),
  /** What was believed until then. */
  previous: jsonb().$type<Previous>(),
  changedFields: text().array(),
});

/** Written in the transaction that makes the change. Ids are not in the order of commits, so no cursor may use them. */
export const pendingChanges = pgTable("pending_changes", {
  id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
  ...change(),
});

/** The feed. Positions have no gaps, and become visible in their order. */
export const productChanges = pgTable(
  "product_changes",
  { position: bigint({ mode: "number" }).primaryKey(), publishedAt: instant().notNull().defaultNow(), ...change() },
  (table) => [index("product_changes_removed_index").on(table.urlKey, table.position).where(sql`type = 'removed'`)],
);
