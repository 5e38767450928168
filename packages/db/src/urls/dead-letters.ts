import type { FailureCause } from "@crawldeck/model/failure";
import { and, count, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { urls } from "../schema/frontier";

const deadLetters = (domainId: number, cause?: FailureCause) =>
  and(eq(urls.domainId, domainId), sql`${urls.state} = 'dead'`, cause && eq(urls.cause, cause));

export function countDeadLetters(db: Db, domainId: number) {
  return db
    .select({ cause: urls.cause, count: count() })
    .from(urls)
    .where(deadLetters(domainId))
    .groupBy(urls.cause)
    .orderBy(desc(count()));
}

export function listDeadLetters(
  db: Db,
  domainId: number,
  page: { cause?: FailureCause; limit: number; offset: number },
) {
  return db
    .select({ url: urls.url, cause: urls.cause, detail: urls.detail, failedAt: urls.visitedAt })
    .from(urls)
    .where(deadLetters(domainId, page.cause))
    .orderBy(desc(urls.visitedAt), urls.key)
    .limit(page.limit)
    .offset(page.offset);
}

/** Gives dead letters five new attempts, each at a random moment of the coming `spreadSeconds`. Returns how many. */
export async function retryDeadLetters(
  db: Db,
  domainId: number,
  retry: { cause?: FailureCause; spreadSeconds: number },
): Promise<number> {
  const [row] = await db.execute<{ count: number }>(sql`
    with revived as (
      update urls set state = 'new', cause = null, detail = null where ${deadLetters(domainId, retry.cause)}
      returning url, kind, follows_links, depth),
    queued as (
      insert into backlog (domain_id, source, url, kind, follows_links, depth, is_forced, due_at)
      select ${domainId}, 'url', revived.*, true, now() + make_interval(secs => random() * ${retry.spreadSeconds}) from revived)
    select count(*)::int as count from revived`);
  return row?.count ?? 0;
}
