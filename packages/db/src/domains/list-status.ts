import { crawlStateOf } from "@crawldeck/model/crawl-state";
import { HOUR_MS } from "@crawldeck/model/day";
import { expectationOf } from "@crawldeck/model/rhythm";
import { isCrawled } from "@crawldeck/model/supply";
import { inArray, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { rhythmOfDomain } from "../supplies/supply";
import { hasTurn, hasWork, hasWorkBy, pageBudgetNow, twinHasTurn } from "../turns/work";
import { queueCapOf, toDomain } from "./find";

export type DomainStatus = Awaited<ReturnType<typeof listDomainStatus>>[number];

/** Queue, breaker and counts of every domain, or of those given. It holds no secret. */
export async function listDomainStatus(db: Db, ids?: readonly number[]) {
  const deferred = sql<number>`(select coalesce(sum(coalesce(remaining, 1)), 0)::float8 from backlog where backlog.domain_id = domains.id)`;
  const rows = await db
    .select({
      row: domains,
      deferred,
      rhythm: rhythmOfDomain,
      waiting: {
        dueUrls: sql<boolean>`exists (select from backlog where backlog.domain_id = domains.id and source = 'url' and due_at <= now())`,
        captures: sql<boolean>`exists (select from backlog where backlog.domain_id = domains.id and source in ('sitemap', 'links'))`,
      },
      inLanes: sql<number>`((select count(*) from frontier where frontier.domain_id = domains.id and lane is not null)
        + (select count(*) from requested_urls where requested_urls.domain_id = domains.id))::int`,
      facts: { hasTurn, twinHasTurn, hasWork, hasWorkDue: hasWorkBy(sql`now()`), pageBudget: pageBudgetNow },
    })
    .from(domains)
    .where(ids && inArray(domains.id, [...ids]))
    .orderBy(domains.name);

  const names = new Map(rows.map(({ row }) => [row.id, row.name]));
  return rows.map(({ row, deferred, rhythm, waiting, inLanes, facts }) => {
    const domain = toDomain(row);
    const { settings, totals } = domain;
    const supply = rhythm && expectationOf(rhythm, settings.freshnessHours * HOUR_MS);
    const isSupplied = supply !== null && !isCrawled(domain) && !facts.hasWork;
    const occupancy = {
      cap: queueCapOf(domain),
      depth: domain.queueDepth,
      refreshes: domain.queuedRefreshes,
      isRecrawled: settings.recrawl,
    };
    return {
      id: domain.id,
      domain: domain.name,
      demoShop: domain.demoShop,
      tags: settings.tags,
      /** Those of the listed domains at which its crawl went on. */
      leadsTo: domain.handedOverTo.flatMap((id) => names.get(id) ?? []),
      state: crawlStateOf({ ...domain, ...facts, suppliedAtMs: isSupplied ? supply.receivedMs : null }, Date.now()),
      /** When other crawlers' pages last came, and by when more are due. */
      supply,
      /** Its pages come only from them. */
      isSupplied,
      hasWork: facts.hasWork,
      /** `deferred` URLs wait outside the frontier for room in it. */
      queue: { depth: domain.queueDepth, cap: queueCapOf(domain), deferred },
      occupancy,
      waiting,
      ownQueueCap: settings.queueCap,
      /** Requested and watched URLs, which pass the queue. */
      inLanes,
      breaker: domain.breaker,
      pages: { fetched: totals.fetched ?? 0, failed: totals.failed ?? 0 },
      totals,
      knownUrls: domain.knownUrls,
      rate: settings.rate,
      /** The part of the rate in use, after 429s and slow replies. */
      rateShare: domain.pacing?.share ?? 1,
      lastSuccessAtMs: domain.lastSuccessAt?.getTime() ?? null,
      lastFailure: domain.lastFailure,
    };
  });
}
