import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";

const BATCH = 5000;

/** Forgets URLs whose time is up, so that the seen-set stays bounded and aliases are checked again. */
export async function expireUrls(db: Db, signal?: AbortSignal): Promise<void> {
  for (const { id } of await db.select({ id: domains.id }).from(domains)) {
    while (!signal?.aborted && (await expireBatch(db, id)) === BATCH);
  }
}

async function expireBatch(db: Db, domainId: number): Promise<number> {
  const isExpired = sql`domain_id = ${domainId} and expires_at < now()
    and not exists (select from frontier where frontier.domain_id = ${domainId} and frontier.key = urls.key)`;
  // The scan is long, so it runs before the domain's row is locked against the turn's commits.
  const found = await db.execute<{ key: string }>(sql`select key from urls where ${isExpired} limit ${BATCH}`);
  if (found.length === 0) return 0;
  await db.transaction(async (tx) => {
    await tx.execute(sql`select from domains where id = ${domainId} for no key update`);
    await tx.execute(sql`
      with expired as (
        delete from urls where ${isExpired} and key = any(${sql.param(found.map((row) => row.key))}::uuid[]) returning 1)
      update domains set known_urls = known_urls - (select count(*) from expired) where id = ${domainId}`);
  });
  return found.length;
}
