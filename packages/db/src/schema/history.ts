// captures, observation_log and visits are partitioned by UTC day. Drizzle cannot say so: the migration does.

import type { CurrentProduct, Price, Suspicion } from "@crawldeck/core/catalogue/current-product";
import type { CaptureKind, StoredPart } from "@crawldeck/model/capture";
import type { Product, Rejection, Sources } from "@crawldeck/model/product";
import type { StateReason } from "@crawldeck/model/product-state";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  pgView,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { PackedEvent } from "../history/packed-events";
import { instant, urlColumn, urlKeyColumn, writeTime } from "./columns";
import { domainRef } from "./domains";

const page = () => ({ domainId: integer().notNull(), urlKey: urlKeyColumn().notNull() });

/** A capture is known by its domain, URL and time. */
export const captures = pgTable(
  "captures",
  {
    ...page(),
    fetchedAt: instant().notNull(),
    url: urlColumn().notNull(),
    kind: text().$type<CaptureKind>().notNull(),
    status: smallint().notNull(),
    isImported: boolean().notNull(),
    contentType: text(),
    bytes: integer().notNull(),
    sha256: text().notNull(),
    segment: text().notNull(),
    offset: bigint({ mode: "number" }).notNull(),
    length: integer().notNull(),
    parts: jsonb().$type<StoredPart[]>(),
  },
  (table) => [
    primaryKey({ columns: [table.domainId, table.urlKey, table.fetchedAt] }),
    index().on(table.domainId, table.fetchedAt, table.urlKey),
  ],
);

/** An observation that was written over an hour after its capture is late. A crawl's are not, and so skip that index. */
export const LATE_AFTER = sql`interval '1 hour'`;
export const isLate = sql`written_at - observed_at > ${LATE_AFTER}`;

const logged = () => ({
  ...page(),
  observedAt: instant().notNull(),
  revision: integer().notNull().default(0),
  isSuperseded: boolean().notNull().default(false),
  /** The backfill that wrote this revision. */
  backfillId: integer(),
  extractorVersion: integer().notNull(),
  rulesVersion: integer(),
  /** When it was recorded, or came to stand again. */
  writtenAt: writeTime(),
});

const content = () => ({
  url: urlColumn().notNull(),
  product: jsonb().$type<Product>(),
  sources: jsonb().$type<Sources>().notNull(),
  rejected: jsonb().$type<Rejection[]>(),
});

/**
 * What a page's capture yielded; `observedAt` is the capture's `fetchedAt`. Revision 0 is what was first seen.
 * It joins the two tables below, and looks a content up only for a query that reads one of its columns.
 */
export const observations = pgView("observations", { ...logged(), ...content() }).existing();

/** A narrow row for each observation. */
export const observationLog = pgTable("observation_log", { ...logged(), digest: uuid().notNull() }, (table) => [
  primaryKey({ columns: [table.domainId, table.urlKey, table.observedAt, table.revision] }),
  index().on(table.domainId, table.observedAt, table.urlKey),
  index("observations_revised_index").on(table.domainId, table.observedAt).where(sql`revision > 0`),
  index("observations_late_index").on(table.domainId, table.writtenAt).where(isLate),
]);

/** What a page showed, stored once however many visits found it so. A row is named by SQL's `content_digest` of it. */
export const observationContents = pgTable(
  "observation_contents",
  {
    digest: uuid().primaryKey(),
    ...page(),
    /** The time of one observation of it. When that day goes, retention looks for another. */
    seenAt: instant().notNull(),
    ...content(),
  },
  (table) => [index().on(table.domainId, table.seenAt)],
);

/** The events of one attempt on a page share a row, which is a quarter of the writes. */
export const visits = pgTable(
  "visits",
  { ...page(), at: instant().notNull(), events: json().$type<PackedEvent[]>().notNull() },
  (table) => [index().on(table.domainId, table.urlKey, table.at)],
);

/** The newest believed observation of every URL that has ever shown a product. Retention leaves it alone. */
export const products = pgTable(
  "products",
  {
    ...page(),
    url: urlColumn().notNull(),
    observedAt: instant().notNull(),
    product: jsonb().$type<Product>(),
    sources: jsonb().$type<Sources>().notNull(),
    extractorVersion: integer().notNull(),
    rulesVersion: integer(),
    /** The last known values, which outlive a broken extraction. */
    name: text(),
    brand: text(),
    goneAt: instant(),
    goneReason: text().$type<StateReason>(),
    /** When the row was made, and when it was last found to be gone. `goneAt` is the time of the visit. */
    addedAt: instant(),
    leftAt: instant(),
    /** When anything that an export shows of it last changed. */
    writtenAt: writeTime(),
    lastPrice: jsonb().$type<Price>(),
    /** Null unless the product is held or missing. */
    suspicion: jsonb().$type<Suspicion>(),
    prior: jsonb().$type<CurrentProduct["prior"]>(),
    /** The same product as another URL's, and so left out of lists. */
    isAlias: boolean().notNull().default(false),
    /** An alias of a product on the `www.` twin. A list of its own domain alone still shows it. */
    isTwinCopy: boolean().notNull().default(false),
    /**
     * Triggers keep these two. As generated columns, long ones would count as changed by every
     * visit, and be indexed anew. The codes are the SKUs and 14-digit GTINs of the product and its variants.
     */
    codes: text().array(),
    searchText: text(),
  },
  // No index holds a price or a time, so a revisit updates the row in place and writes to no index.
  // A migration leaves room for that in each page, as it does in `urls` and `price_runs`.
  (table) => [
    primaryKey({ columns: [table.domainId, table.urlKey] }),
    index("products_suspect_index").on(table.domainId, table.urlKey).where(sql`suspicion is not null`),
    index("products_name_index").on(sql`left(name, 40)`),
    index("products_domain_name_index").on(table.domainId, sql`left(name, 40)`),
    index("products_codes_index").using("gin", table.codes),
    index("products_search_index").using("gin", table.searchText.op("gin_trgm_ops")),
  ],
);

/** One row for each batch of observations that the drift job has not judged yet. That job deletes what it has read. */
export const unjudgedSpans = pgTable(
  "unjudged_spans",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    domainId: domainRef(),
    fromAt: instant().notNull(),
    toAt: instant().notNull(),
  },
  (table) => [index().on(table.domainId)],
);
