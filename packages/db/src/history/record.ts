import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { CaptureKind, StoredBody } from "@crawldeck/model/capture";
import type { PageEvent } from "@crawldeck/model/page-event";
import type { Observed } from "@crawldeck/model/product";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import { lockCatalogue } from "../products/save";
import { unjudgedSpans } from "../schema/history";
import { keepContents, logObservations } from "./contents";
import { packEvents } from "./packed-events";

/** One attempt on a page, crawled or imported. */
export interface Visit {
  url: CanonicalUrl;
  key: UrlKey;
  at: Date;
  events: PageEvent[];
  /** Absent when nothing came back. */
  capture?: { kind: CaptureKind; status: number; bytes: number; body: StoredBody; isImported: boolean };
  observed?: Observed;
  /** The page's title, which is not stored. */
  title?: string | null;
  /** The page shows a product, and its sender's parser found none. This is not stored either. */
  isUnparsed?: boolean;
}

/**
 * Writes visits into history. Run it in a transaction, after `ensurePartitions`
 * and after the archive has made the bodies durable. A capture that is already there is left out, with all
 * that belongs to it. Returns the visits that were new.
 */
export async function recordVisits(tx: Db, domainId: number, visits: readonly Visit[]): Promise<Visit[]> {
  if (visits.length === 0) return [];
  // Before any row, or two writers of the same capture or content could wait for each other.
  await lockCatalogue(tx, domainId);
  const inserted = await insertCaptures(tx, domainId, visits);
  const fresh = visits.filter((visit) => !visit.capture || inserted.delete(`${visit.key} ${visit.at.getTime()}`));

  const rows = fresh.map(({ key, at, events }) => ({ key, at, events: packEvents(events, at) }));
  await tx.execute(sql`
    insert into visits (domain_id, url_key, at, events)
    select ${domainId}, key, at, events from ${rowSet("visit", rows, { key: "uuid", at: "timestamptz", events: "json" })}`);

  const pages = fresh.flatMap(({ url, key, at, observed }) => (observed ? [{ url, key, at, ...observed }] : []));
  await insertObservations(tx, domainId, pages);
  return fresh;
}

async function insertCaptures(tx: Db, domainId: number, visits: readonly Visit[]): Promise<Set<string>> {
  const rows = visits.flatMap(({ url, key, at, capture }) => {
    if (!capture) return [];
    const { body, ...facts } = capture;
    const { location, ...stored } = body;
    return [{ url, key, at, ...facts, ...location, ...stored }];
  });
  if (rows.length === 0) return new Set();
  const source = rowSet("capture", rows, {
    key: "uuid",
    at: "timestamptz",
    url: "text",
    kind: "text",
    status: "smallint",
    isImported: "boolean",
    contentType: "text",
    bytes: "int",
    sha256: "text",
    segment: "text",
    offset: "bigint",
    length: "int",
    parts: "jsonb",
  });
  const inserted = await tx.execute<{ id: string }>(sql`
    insert into captures (domain_id, url_key, fetched_at, url, kind, status, is_imported,
                          content_type, bytes, sha256, segment, "offset", length, parts)
    select ${domainId}, capture.* from ${source}
    on conflict do nothing
    returning url_key || ' ' || (extract(epoch from fetched_at) * 1000)::bigint as id`);
  return new Set(inserted.map((row) => row.id));
}

type PageObservation = Observed & Pick<Visit, "url" | "key" | "at">;

async function insertObservations(tx: Db, domainId: number, pages: readonly PageObservation[]): Promise<void> {
  if (pages.length === 0) return;
  const rows = pages.map((page) => ({
    ...page,
    rejected: page.rejected.length > 0 ? page.rejected : null,
  }));
  const source = rowSet("page", rows, {
    key: "uuid",
    at: "timestamptz",
    url: "text",
    product: "jsonb",
    sources: "jsonb",
    rejected: "jsonb",
    extractorVersion: "int",
    rulesVersion: "int",
  });
  const observed = sql`
    select key as url_key, at as observed_at, 0 as revision, null::int as backfill_id, url, product, sources, rejected,
           "extractorVersion" as extractor_version, "rulesVersion" as rules_version from ${source}`;
  await keepContents(tx, domainId);
  await tx.execute(sql`with ${logObservations(domainId, observed)} select`);

  const times = pages.map((page) => page.at.getTime());
  await tx
    .insert(unjudgedSpans)
    .values({ domainId, fromAt: new Date(Math.min(...times)), toAt: new Date(Math.max(...times)) });
}
