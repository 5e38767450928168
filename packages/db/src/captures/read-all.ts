import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { isAfter } from "../replays/conditions";
import { domains } from "../schema/domains";
import { type StoredCapture, selectCaptures } from "./stored-capture";

const BATCH = 500;

/** Captures by domain and time, a batch in memory at a time. `onlyCurrent` keeps each product's newest page. */
export async function* readCaptures(
  db: Db,
  { domainId, onlyCurrent }: { domainId?: number; onlyCurrent?: boolean },
): AsyncGenerator<StoredCapture> {
  const ids =
    domainId === undefined
      ? await db.select({ id: domains.id }).from(domains).orderBy(domains.name)
      : [{ id: domainId }];
  const isCurrent = sql`exists (select from products where not is_alias
    and (products.domain_id, products.url_key, observed_at) = (captures.domain_id, captures.url_key, fetched_at))`;
  for (const { id } of ids) {
    let batch: StoredCapture[] = [];
    do {
      batch = await selectCaptures(
        db,
        sql`captures where domain_id = ${id} and ${isAfter(sql`fetched_at`, sql`url_key`, batch.at(-1) ?? null)}
            and ${onlyCurrent ? isCurrent : sql`true`} order by fetched_at, url_key limit ${BATCH}`,
      );
      yield* batch;
    } while (batch.length === BATCH);
  }
}
