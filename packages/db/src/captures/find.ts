import type { UrlKey } from "@crawldeck/core/url/url-key";
import type { Field } from "@crawldeck/model/fields";
import { NotFoundError } from "@crawldeck/model/input-error";
import type { Product, Rejection, Sources } from "@crawldeck/model/product";
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { hasField } from "../replays/conditions";
import { type CaptureId, type CaptureJson, captureJson, type StoredCapture, toStoredCapture } from "./stored-capture";

export interface Revision {
  revision: number;
  product: Product | null;
  sources: Sources;
  rejected: Rejection[];
  rulesVersion: number | null;
}

export interface ObservedCapture extends StoredCapture {
  /** Newest first, and empty unless the capture is a page. */
  revisions: Revision[];
}

/** `from` is all that follows FROM, and yields rows named `captures`. */
async function selectObserved(db: Db, from: SQL): Promise<ObservedCapture[]> {
  const rows = await db.execute<{ capture: CaptureJson; revisions: Revision[] | null }>(sql`
    select ${captureJson} as capture, (
      select json_agg(json_build_object('revision', revision, 'product', product, 'sources', sources,
        'rejected', coalesce(rejected, '[]'), 'rulesVersion', rules_version) order by revision desc)
      from observations as own
      where (own.domain_id, own.url_key, own.observed_at) = (captures.domain_id, captures.url_key, captures.fetched_at)
    ) as revisions from ${from}`);
  return rows.map(({ capture, revisions }) => ({ ...toStoredCapture(capture), revisions: revisions ?? [] }));
}

export async function requireCapture(db: Db, domainId: number, { key, at }: CaptureId): Promise<ObservedCapture> {
  const [capture] = await selectObserved(
    db,
    sql`captures where domain_id = ${domainId} and url_key = ${key} and fetched_at = ${at.toISOString()}`,
  );
  if (!capture) throw new NotFoundError("That capture is not in the archive. Retention may have removed it.");
  return capture;
}

/** A URL's captures, newest first. */
export function listCapturesOfUrl(db: Db, domainId: number, key: UrlKey, limit: number, offset: number) {
  return selectObserved(
    db,
    sql`captures where domain_id = ${domainId} and url_key = ${key}
        order by fetched_at desc limit ${limit} offset ${offset}`,
  );
}

/**
 * The URL's last capture before this one that had the field when it was first seen. A repaired
 * observation does not count, since its page already has the new design.
 */
export async function findLastGood(db: Db, domainId: number, { key, at }: CaptureId, field: Field) {
  const isPage = sql`domain_id = ${domainId} and url_key = ${key}`;
  const [capture] = await selectObserved(
    db,
    sql`captures where ${isPage} and fetched_at = (
      select max(observed_at) from observations
      where ${isPage} and observed_at < ${at.toISOString()} and revision = 0 and ${hasField(sql`sources`, field)})`,
  );
  return capture ?? null;
}
