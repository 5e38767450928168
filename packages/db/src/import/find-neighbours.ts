import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import { type CaptureId, type StoredCapture, selectCaptures } from "../captures/stored-capture";
import type { Db } from "../connect";

/** Responses that a WARC file dates to the same instant are stored this many milliseconds apart at most. */
export const SAME_INSTANT_MS = 100;

/** The stored captures of these URLs that have the same time as the given ones, or the same body. */
export async function findNeighbours(
  db: Db,
  domainId: number,
  wanted: readonly (CaptureId & { sha256: string })[],
): Promise<StoredCapture[]> {
  const ofPage = sql`domain_id = ${domainId} and url_key = wanted.key`;
  const source = rowSet("wanted", wanted, { key: "uuid", at: "timestamptz", sha256: "text" });
  return selectCaptures(
    db,
    sql`${source}, lateral (
      (select * from captures where ${ofPage}
         and fetched_at >= wanted.at and fetched_at < wanted.at + ${SAME_INSTANT_MS} * interval '1 ms')
      union all
      (select * from captures where ${ofPage} and sha256 = wanted.sha256 order by fetched_at desc limit 1)) as captures`,
  );
}

/** The URL's newest capture up to a time, which a revisit or a 304 may refer to. */
export async function findOriginal(
  db: Db,
  domainId: number,
  { key, at }: CaptureId,
  only?: "page",
): Promise<StoredCapture | null> {
  const [original] = await selectCaptures(
    db,
    sql`captures where domain_id = ${domainId} and url_key = ${key} and fetched_at <= ${at.toISOString()}
        and ${only ? sql`kind = ${only}` : sql`true`} order by fetched_at desc limit 1`,
  );
  return original ?? null;
}
