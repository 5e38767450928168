import { type DomainSettingsInput, domainSettingsSchema } from "@crawldeck/core/model/domain-settings";
import { parseInput } from "@crawldeck/core/model/parse-input";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains, robots } from "../schema/domains";
import { backlog } from "../schema/frontier";
import { ensureDomain } from "./ensure";
import { updateSettings } from "./update-settings";

export interface CrawlRequest {
  urls: readonly CanonicalUrl[];
  /** Applied to each domain, over what it already has. */
  settings?: DomainSettingsInput;
  /** Pages to fetch from each domain before stopping with the queue kept. */
  maxPages?: number | null;
}

/** Starts or resumes the crawl of each URL's domain, and returns the domains' ids. */
export async function startCrawl(db: Db, { urls, settings = {}, maxPages = null }: CrawlRequest): Promise<number[]> {
  parseInput(domainSettingsSchema, settings);
  const ids: number[] = [];
  for (const name of new Set(urls.map(domainOf))) {
    const { id } = await ensureDomain(db, name);
    const own = [...new Set(urls.filter((url) => domainOf(url) === name))];
    await updateSettings(db, id, settings);
    await db.transaction(async (tx) => {
      await resumeOrBeginPass(tx, id, maxPages);
      const startUrls = sql`array(select distinct unnest(start_urls || ${sql.param(own)}::text[]) order by 1)`;
      await tx.update(domains).set({ startUrls }).where(eq(domains.id, id));
      for (const url of own) {
        await tx
          .insert(backlog)
          .values({ domainId: id, source: "url", url, kind: "start", followsLinks: true, depth: 0 });
      }
    });
    ids.push(id);
    for (const heir of await listHeirs(db, [id])) {
      await updateSettings(db, heir, { ...settings, headers: undefined, cookies: undefined });
      await db.update(domains).set({ pageBudget: maxPages }).where(eq(domains.id, heir));
    }
  }
  return ids;
}

/**
 * A crawl is unfinished while this domain, or one that it led to, has URLs waiting. A finished one begins a new
 * pass on all of them, in which every page is fetched again.
 */
async function resumeOrBeginPass(tx: Db, id: number, pageBudget: number | null): Promise<void> {
  await tx.update(domains).set({ pageBudget }).where(eq(domains.id, id));
  const family = sql`${sql.param([id, ...(await listHeirs(tx, [id]))])}::int[]`;
  const begun = await tx.execute(sql`
    update domains set pass = pass + 1 where id = any(${family})
      and not exists (select from domains where id = any(${family}) and queue_depth > 0)
      and not exists (select from backlog where domain_id = any(${family}) and due_at <= now())
    returning id`);
  if (begun.length > 0)
    await tx
      .update(robots)
      .set({ refreshAt: new Date(0) })
      .where(sql`${robots.domainId} = any(${family})`);
}

/** The other domains that the crawls of these have led to, directly or not. */
export async function listHeirs(db: Db, ids: readonly number[]): Promise<number[]> {
  const given = sql`${sql.param(ids)}::int[]`;
  const rows = await db.execute<{ id: number }>(sql`
    with recursive family as (
      select unnest(${given}) as id
      union select unnest(handed_over_to) from domains join family using (id))
    select id from family join domains using (id) where id <> all(${given}) order by id`);
  return rows.map((row) => row.id);
}
