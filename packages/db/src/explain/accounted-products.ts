import { addDays, startOfDay } from "@crawldeck/model/day";
import { LOOK_BACK_DAYS } from "@crawldeck/model/explain";
import { type SQL, sql } from "drizzle-orm";
import type { Domain } from "../domains/find";
import { hasBrand, isWithinDays } from "../replays/conditions";

export interface Question {
  domain: Domain;
  day: string;
  brand?: string;
}

/**
 * One row for each product that had a price before the day: `cause` is null when it had one on the day too.
 * One CASE decides, so every product has exactly one cause and the causes sum to the loss.
 * The products are looked into in `order`, so a limit ends the reading early. By key is the order of the indexes.
 */
export function accountedProducts({ domain, day, brand }: Question, order: "url" | "url_key"): SQL {
  const instantOf = (days: number) => sql`${startOfDay(addDays(day, days)).toISOString()}::timestamptz`;
  const [start, dayEnd] = [instantOf(0), instantOf(1)];
  const end = sql`least(${dayEnd}, now())`;
  const isPage = sql`domain_id = ${domain.id} and url_key = products.url_key`;
  const { recrawl, freshnessHours } = domain.settings;

  return sql`
    with breaker as (
      select range_agg(tstzrange(at, until)) as open from (
        select at, "to", lead(at) over (order by at, id) as until from breaker_transitions
        where domain_id = ${domain.id} and at < ${dayEnd}) as spell
      where "to" in ('open', 'half-open') and coalesce(until > ${start}, true))
    select products.url, products.name, coalesce(known.brand, products.brand) as brand,
      known.price as last_price, known.currency as last_currency,
      coalesce(case when answer.kind in ('gone', 'redirect') then answer.at end, seen.at, answer.at) as captured_at,
      seen.is_repaired,
      coalesce(seen.rejection, case when screened.is_doubted then 'Showed ' || (seen.product->>'price') || coalesce(' ' || (seen.product->>'currency'), '') end,
               case when seen.at is null then coalesce(visit.event->>'message', visit.event->>'reason') end,
               'Redirected to ' || (visit.event->>'to')) as detail,
      case
        when products.gone_at <= moment.at and products.gone_reason is distinct from 'unreadable' then 'gone'
        when screened.is_doubted and seen.product->>'price' is not null and answer.kind = 'page' then 'held'
        -- A page that arrived and may still be the product's is left to the causes that lead to its extraction.
        when screened.is_doubted and (answer.kind in ('gone', 'redirect', 'other') or screened.reason in ('no-product', 'refused')) then 'missing'
        when answer.kind in ('gone', 'redirect') then 'gone'
        when seen.product->>'price' is not null then null
        -- A page that showed its price while it was sold out has lost it for another reason.
        when seen.product->>'availability' in ('out_of_stock', 'discontinued')
          and known.availability is distinct from seen.product->>'availability' then 'sold-out'
        when seen.rejection is not null then 'rejected'
        when seen.at is not null or visit.event->>'cause' = 'parse' then 'no-price'
        when visit.event->>'cause' in ('blocked', 'throttled') or visit.event->>'type' = 'skipped' then 'blocked'
        when visit.event->>'type' in ('gone', 'redirected') then 'gone'
        when visit.event is not null then 'fetch-failed'
        else (
          select case
            when screened.trouble = 'missing' then 'missing'
            when screened.trouble is not null then 'held'
            when previous.kind = 'gone' then 'gone'
            when due.at is null or due.at >= ${end} then 'not-due'
            when ${isMostlyHeld(sql`greatest(due.at, ${start})`, end)} then 'breaker'
            else 'queued' end
          from breaker left join (
            select kind, fetched_at, is_imported from captures where ${isPage} and fetched_at < ${start}
            order by fetched_at desc limit 1) as previous on true,
          lateral (select least(
            (select added_at from frontier where domain_id = ${domain.id} and key = products.url_key),
            (select next_due_at from urls where domain_id = ${domain.id} and key = products.url_key and ${recrawl}),
            case when ${recrawl} and not previous.is_imported
              then previous.fetched_at + ${freshnessHours}::float8 * interval '1 hour' end) as at) as due)
      end as cause
    from (
      select url_key, url, name, brand, gone_at, gone_reason, suspicion from products
      where domain_id = ${domain.id} and not is_alias and ${brand ? hasBrand(brand) : sql`true`} order by ${sql.raw(order)}) as products
    cross join lateral (
      select price, currency, availability, brand from price_runs
      where ${isPage} and price is not null and from_at < ${start} and to_at >= ${instantOf(-LOOK_BACK_DAYS)}
      order by from_at desc limit 1) as known
    left join lateral (
      select observed_at as at, product, revision > 0 as is_repaired,
        case when rejected is not null then (
          select format('"%s": %s', each->>'raw', each->>'reason') from jsonb_array_elements(rejected) as each
          where each->>'field' = 'price' limit 1) end as rejection
      from observations where ${isPage} and ${isWithinDays(sql`observed_at`, day, day)} and not is_superseded
      order by observed_at desc limit 1) as seen on true
    left join lateral (
      select fetched_at as at, kind from (
        -- Only the primary key gives this order. Before statistics know the domain, the index by time looks as cheap.
        select fetched_at, kind from captures
        where domain_id = ${domain.id} and url_key = any(array[products.url_key]) and ${isWithinDays(sql`fetched_at`, day, day)}
        order by url_key, fetched_at) as captures
      order by kind in ('page', 'gone', 'redirect') desc, fetched_at desc limit 1) as answer on true
    left join lateral (
      select jsonb_path_query_first(events,
        '$[*] ? (@.type == "failed" || @.type == "skipped" || @.type == "gone" || @.type == "redirected")') as event
      from visits where ${isPage} and ${isWithinDays(sql`at`, day, day)}
        and (seen.at is null or answer.kind in ('gone', 'redirect')) order by at desc limit 1) as visit on true
    cross join lateral (select coalesce(answer.at, ${end} - interval '1 millisecond') as at) as moment
    cross join lateral (
      select own->>'trouble' as trouble, own->>'reason' as reason,
        own is not null or (select true from disbelieved where ${isPage} and moment.at between from_at and to_at limit 1) is not null as is_doubted
      from (select case when (suspicion->'sinceMs')::numeric <= extract(epoch from moment.at) * 1000 then suspicion end as own) as standing) as screened
    order by products.${sql.raw(order)}`;
}

/** Whether the breaker was open for at least half of a wait. */
function isMostlyHeld(from: SQL, to: SQL): SQL {
  return sql`${to} - ${from} <= 2 * (
    select sum(upper(spell) - lower(spell)) from unnest(breaker.open * tstzmultirange(tstzrange(least(${from}, ${to}), ${to}))) as spell)`;
}
