import { type SQL, sql } from "drizzle-orm";

// Conditions on a row of `domains`. The table is named in full, as they also stand in subqueries.

export const isRecrawled = sql`coalesce((domains.settings->'recrawl')::boolean, false)`;

export const hasTurn = sql<boolean>`coalesce(domains.leased_until > now(), false)`;

/** `areTwins`, in a form that the index of names can serve for `name`. */
export function isTwinOf(name: SQL, other: SQL): SQL {
  return sql`${name} in ('www.' || ${other}, substring(${other} from '^www[.](.*)'))`;
}

/** Twins share one pace, so they never have a turn at the same time. */
export const twinHasTurn = sql<boolean>`exists (
  select from domains twin where ${isTwinOf(sql`twin.name`, sql`domains.name`)} and twin.leased_until > now())`;

/** Something waits in the frontier or for room in it, or a recrawl is due. */
export const hasWork = sql<boolean>`(domains.queue_depth > 0
  or exists (select from backlog where backlog.domain_id = domains.id)
  or ${isRecrawled} and exists (select from urls where urls.domain_id = domains.id and urls.next_due_at <= now()))`;

export const hasRun = sql<boolean>`coalesce(domains.run_until > now(), false)`;

export const isForWorkers = sql<boolean>`(domains.is_added or ${isRecrawled})`;

/** A run's budget ends with the run. What a limited one leaves waiting stays so, unless the workers are to crawl it. */
export const pageBudgetNow = sql<number | null>`(case
  when ${hasRun} then domains.page_budget
  when domains.page_budget is null and (domains.run is null or domains.depth_limit is null) then null
  when not ${isForWorkers} and ${hasWork} then 0 end)`;

/** A request could be sent by then, or room that the frontier has could be filled. */
export function hasWorkBy(time: SQL): SQL<boolean> {
  return sql`(not domains.is_paused and ${pageBudgetNow} is distinct from 0
    and (domains.not_before is null or domains.not_before <= ${time} or domains.is_probe_requested)
    and (exists (select from frontier where frontier.domain_id = domains.id and frontier.due_at <= ${time})
      or domains.queue_depth < greatest(domains.queue_allowance, 1) and (
        exists (select from backlog where backlog.domain_id = domains.id and backlog.due_at <= now())
        or ${isRecrawled} and exists (select from urls where urls.domain_id = domains.id and urls.next_due_at <= now()))))`;
}
