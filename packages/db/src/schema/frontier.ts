import type { EntryKind, Memo, UrlState } from "@crawldeck/core/frontier/entry";
import type { Lane } from "@crawldeck/core/frontier/lanes";
import type { Lineage } from "@crawldeck/core/traps/lineage";
import type { StoredBody } from "@crawldeck/model/capture";
import type { FailureCause } from "@crawldeck/model/failure";
import type { FeedFormat } from "@crawldeck/model/feed";
import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, urlColumn, urlKeyColumn } from "./columns";
import { domainRef } from "./domains";

const route = () => ({
  kind: text().$type<EntryKind>().notNull(),
  followsLinks: boolean().notNull(),
  depth: integer().notNull(),
});

/**
 * The seen-set. Like the other tables with a row for each page, it has no foreign key,
 * which would cost a look-up for every row written; `removeDomain` clears it.
 */
export const urls = pgTable(
  "urls",
  {
    domainId: integer().notNull(),
    key: urlKeyColumn().notNull(),
    url: urlColumn().notNull(),
    ...route(),
    /** The last pass that admitted it. */
    pass: integer().notNull(),
    state: text().$type<UrlState>().notNull().default("new"),
    /** Why it is a dead letter. */
    cause: text().$type<FailureCause>(),
    /** The failure or the reason for skipping, in words. */
    detail: text(),
    visitedAt: instant(),
    /** Null while it waits in the frontier, and for an alias. */
    nextDueAt: instant(),
    /** The scheduled visit that one brought forward stands for. */
    replacesAt: instant(),
    /** When a sitemap last listed it. */
    listedAt: instant(),
    /** Its redirect is permanent. It becomes an alias once the target shows its product. */
    hasMoved: boolean(),
    expiresAt: instant(),
    /** The last good body, with what a conditional request needs. */
    body: jsonb().$type<StoredBody>(),
    etag: text(),
    lastModified: text(),
    /** What spares the next visit the parsing of that body. `findings` is JSON, and is kept as text for its digest's sake. */
    memo: jsonb().$type<Memo>(),
    findings: text(),
    /** Where a redirect or an alias leads. */
    targetKey: urlKeyColumn(),
    /** The page's rel=canonical, which may be on the `www.` twin. Believed once both pages have the same `offerDigest`. */
    canonicalKey: urlKeyColumn(),
    offerDigest: text(),
    lineage: jsonb().$type<Lineage>(),
  },
  (table) => [
    primaryKey({ columns: [table.domainId, table.key] }),
    index().on(table.domainId, table.nextDueAt).where(sql`next_due_at is not null`),
    index().on(table.domainId, table.canonicalKey).where(sql`canonical_key is not null`),
    index("urls_moved_index").on(table.domainId, table.targetKey).where(sql`state = 'alias' and has_moved`),
    index("urls_dead_letters_index").on(table.domainId, table.cause).where(sql`state = 'dead'`),
  ],
);

export const frontier = pgTable(
  "frontier",
  {
    domainId: integer().notNull(),
    key: urlKeyColumn().notNull(),
    url: urlColumn().notNull(),
    ...route(),
    requestUrl: text(),
    via: jsonb().$type<readonly string[]>(),
    isRefresh: boolean().notNull().default(false),
    addedAt: instant().notNull().defaultNow(),
    dueAt: instant().notNull(),
    attempts: integer().notNull().default(0),
    firstFailedAt: instant(),
    /** Null in the queue itself. A row in a lane is no part of the domain's `queueDepth`. */
    lane: text().$type<Lane>(),
  },
  (table) => [
    primaryKey({ columns: [table.domainId, table.key] }),
    index().on(table.domainId, table.dueAt, table.key),
    index("frontier_lanes_index").on(table.domainId, table.lane).where(sql`lane is not null`),
  ],
);

/**
 * What enters the frontier as room appears: one URL, or the rest of a captured sitemap or of a page's links.
 * Anyone may add a row; only the domain's turn moves it into the frontier.
 */
export const backlog = pgTable(
  "backlog",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    domainId: domainRef(),
    source: text().$type<"url" | "sitemap" | "links">().notNull(),
    url: urlColumn().notNull(),
    ...route(),
    isForced: boolean().notNull().default(false),
    dueAt: instant().notNull().defaultNow(),
    body: jsonb().$type<StoredBody>(),
    lineage: jsonb().$type<Lineage>(),
    /** Entries of the sitemap that have been dealt with. */
    cursor: integer().notNull().default(0),
    /** URLs still to come from this row; null until its capture has been read. */
    remaining: integer(),
    /** Its URLs have been counted as deferred or shed. */
    isCounted: boolean().notNull().default(false),
  },
  (table) => [index().on(table.domainId, table.source, table.dueAt, table.id)],
);

/**
 * A feed's entries, from its download until they are published. Sorted by their product's key, a product's variants
 * come together and the products come in hash order, however large the feed is.
 */
export const feedEntries = pgTable(
  "feed_entries",
  {
    domainId: integer().notNull(),
    key: urlKeyColumn().notNull(),
    /** When its response was staged, in milliseconds, and its place in that. */
    response: bigint({ mode: "number" }).notNull(),
    position: integer().notNull(),
    url: urlColumn().notNull(),
    format: text().$type<FeedFormat>().notNull(),
    currency: text(),
    /** JSON as text, since jsonb would reorder its keys and refuse some characters. */
    entry: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.domainId, table.key, table.response, table.position] })],
);
