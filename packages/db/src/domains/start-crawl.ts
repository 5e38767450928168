import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { type DomainSettingsInput, domainSettingsSchema } from "@crawldeck/model/domain-settings";
import { parseInput } from "@crawldeck/model/parse-input";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains, robots } from "../schema/domains";
import { backlog } from "../schema/frontier";
import { ensureDomain } from "./ensure";
import { clearEndedLimits, type Run, takeForRun } from "./run-limits";
import { updateSettings } from "./update-settings";

export interface CrawlRequest {
  urls: readonly CanonicalUrl[];
  /** Applied to each domain, over what it already has. */
  settings?: DomainSettingsInput;
  /** The one-shot crawl that does the work. Without one, the domains are added for the workers. */
  run?: Run;
}

/** Starts or resumes the crawl of each URL's domain, and returns the domains' ids. */
export async function startCrawl(db: Db, { urls, settings = {}, run }: CrawlRequest): Promise<number[]> {
  parseInput(domainSettingsSchema, settings);
  const ids: number[] = [];
  // In one order, or two transactions that name the same domains could deadlock.
  for (const name of new Set(urls.map(domainOf).sort())) {
    const { id } = await ensureDomain(db, name);
    const own = [...new Set(urls.filter((url) => domainOf(url) === name))];
    await updateSettings(db, id, settings);
    await db.transaction(async (tx) => {
      await resumeOrBeginPass(tx, id);
      const startUrls = sql`array(select distinct unnest(start_urls || ${sql.param(own)}::text[]) order by 1)`;
      await tx.update(domains).set({ startUrls }).where(eq(domains.id, id));
      for (const url of own) {
        await tx
          .insert(backlog)
          .values({ domainId: id, source: "url", url, kind: "start", followsLinks: true, depth: 0 });
      }
      if (!run) return giveToWorkers(tx, id);
      for (const member of [id, ...(await listHeirs(tx, [id]))]) await takeForRun(tx, member, run);
    });
    ids.push(id);
    for (const heir of await listHeirs(db, [id])) await passSettingsOn(db, heir, settings);
  }
  return ids;
}

export function passSettingsOn(db: Db, heir: number, settings: DomainSettingsInput): Promise<void> {
  return updateSettings(db, heir, { ...settings, headers: undefined, cookies: undefined });
}

/** From now on no run's limits keep the workers off this domain, or off those that it led to. */
export async function giveToWorkers(tx: Db, id: number): Promise<void> {
  const family = [id, ...(await listHeirs(tx, [id]))];
  for (const member of family) await tx.update(domains).set({ isAdded: true }).where(eq(domains.id, member));
  await clearEndedLimits(tx, family);
}

/**
 * A crawl is unfinished while this domain, or one that it led to, has URLs waiting. A finished one begins a new
 * pass on all of them, in which every page is fetched again.
 */
async function resumeOrBeginPass(tx: Db, id: number): Promise<void> {
  await tx.select({ id: domains.id }).from(domains).where(eq(domains.id, id)).for("no key update");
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
