import type { DomainHealth } from "@crawldeck/core/alerts/conditions";
import { ANSWERED, COARSE_STEP_SECONDS, FAILED } from "@crawldeck/model/counters";
import { isCrawled } from "@crawldeck/model/supply";
import { sql } from "drizzle-orm";
import { sumCounters } from "../activity/sum-counters";
import type { Db } from "../connect";
import { queueCapOf, toDomain } from "../domains/find";
import { epochMs } from "../epoch-ms";
import { domains } from "../schema/domains";
import { rhythmOfDomain } from "../supplies/supply";
import { hasTurn, hasWork, isRecrawled, pageBudgetNow } from "../turns/work";

const ownCounts = sql`crawl_counts where crawl_counts.domain_id = domains.id and step_seconds = ${COARSE_STEP_SECONDS}`;

const outageEndedAt = sql`(select max(resolved_at) from alerts where alerts.domain_id = domains.id and kind = 'breaker-open')`;

const requests = sql<DomainHealth["requests"]>`(
  select json_build_object('succeeded', ${sumCounters(ANSWERED)}, 'failed', ${sumCounters(FAILED)}, 'fromMs', ${epochMs(sql`coalesce(min(at), now())`)})
  from ${ownCounts} and at >= greatest(now() - interval '1 hour', ${outageEndedAt}))`;

const ownTransitions = sql`breaker_transitions where breaker_transitions.domain_id = domains.id`;
const opened = sql<DomainHealth["opened"]>`(
  select json_build_object('atMs', ${epochMs(sql`at`)}, 'reason', reason) from ${ownTransitions}
    and "to" = 'open' and "from" <> 'half-open' order by at desc limit 1)`;

/** The end of the last step in which a URL left the queue; for one that never moved, when it was filled. */
const movedAt = sql`greatest(
  (select at + make_interval(secs => step_seconds) from ${ownCounts} and (counts->'finished')::int > 0 order by at desc limit 1),
  (select added_at from frontier where frontier.domain_id = domains.id order by due_at limit 1))`;

/** What each domain's operational alerts are judged on. */
export async function readDomainHealth(db: Db): Promise<(DomainHealth & { id: number })[]> {
  const oldestDueAtMs = epochMs(sql`(select min(next_due_at) from urls where urls.domain_id = domains.id)`);
  const rows = await db
    .select({
      row: domains,
      movedAtMs: epochMs(movedAt),
      rhythm: rhythmOfDomain,
      facts: { requests, opened, oldestDueAtMs, outageEndedAtMs: epochMs(outageEndedAt) },
    })
    .from(domains);
  return rows.map(({ row, movedAtMs, rhythm, facts }) => {
    const domain = toDomain(row);
    const { id, settings, createdAt } = domain;
    return {
      ...facts,
      id,
      settings,
      isStopped: domain.isPaused || domain.pageBudget === 0,
      breaker: domain.breaker.state,
      feedReading: domain.feedReading,
      rhythm: isCrawled(domain) ? null : rhythm,
      queue: { depth: domain.queueDepth, cap: queueCapOf(domain), movedAtMs: movedAtMs ?? createdAt.getTime() },
      lastSuccessAtMs: (domain.lastSuccessAt ?? createdAt).getTime(),
    };
  });
}

export async function readRequests(db: Db, domainId: number): Promise<DomainHealth["requests"] | undefined> {
  const [row] = await db.execute<{ requests: DomainHealth["requests"] }>(
    sql`select ${requests} as requests from domains where id = ${domainId}`,
  );
  return row?.requests;
}

/** A worker that stopped cleanly leaves no trace, so `lastSeenAtMs` may be null. A one-shot crawl needs none. */
export async function readWorkerHealth(db: Db): Promise<{ lastSeenAtMs: number | null; isNeeded: boolean }> {
  const [row] = await db.execute<{ lastSeenAtMs: number | null; isNeeded: boolean }>(sql`
    select ${epochMs(sql`(select max(seen_at) from workers)`)} as "lastSeenAtMs",
           exists (select from domains where not is_paused and ${pageBudgetNow} is distinct from 0
                   and not ${hasTurn} and (${isRecrawled} or ${hasWork})) as "isNeeded"`);
  return row ?? { lastSeenAtMs: null, isNeeded: false };
}
