import { addDays, startOfDay } from "@crawldeck/model/day";
import { LOOK_BACK_DAYS } from "@crawldeck/model/explain";
import { definitionOf, type Field } from "@crawldeck/model/fields";
import { type SQL, sql } from "drizzle-orm";
import type { Domain } from "../domains/find";
import { endingOf } from "../history/packed-events";
import { fieldOf, hasBrand, hasField, isWithinDays } from "../replays/conditions";

export interface Question {
  domain: Domain;
  day: string;
  brand?: string;
  /** The default is the price. */
  field?: Field;
}

const SOLD_OUT = sql`('out_of_stock', 'discontinued')`;

/**
 * One row for each product that had the field before the day, or lost it during its first: `cause` is null when it had it
 * on all of the day's visits. Otherwise the last visit that went without it speaks for the day.
 * One CASE decides, so every product has exactly one cause and the causes sum to the loss.
 * The products are looked into in `order`, so a limit ends the reading early. By key is the order of the indexes.
 */
export function accountedProducts({ domain, day, brand, field = "price" }: Question, order: "url" | "url_key"): SQL {
  const instantOf = (days: number) => sql`${startOfDay(addDays(day, days)).toISOString()}::timestamptz`;
  const [start, dayEnd] = [instantOf(0), instantOf(1)];
  const end = sql`least(${dayEnd}, now())`;
  const isPage = sql`domain_id = ${domain.id} and url_key = products.url_key`;
  const { recrawl, freshnessHours } = domain.settings;
  const isFilled = hasField(sql`sources`, field);
  const isOfDay = (time: SQL) => isWithinDays(time, day, day);
  const isDoubtedAt = (time: SQL) => sql`((suspicion->'sinceMs')::numeric <= extract(epoch from ${time}) * 1000 is true
    or (select true from disbelieved where ${isPage} and ${time} between from_at and to_at limit 1) is not null)`;
  const filledBefore = (time: SQL) => sql`observations where ${isPage} and not is_superseded and ${isFilled}
    and ${isWithinDays(sql`observed_at`, addDays(day, -LOOK_BACK_DAYS), day)} and observed_at < ${time}
    order by observed_at desc limit 1`;
  // A product is accounted for on its first day only if it lost the field again.
  const knownUntil = sql`case when answer.is_loss then answer.at else ${start} end`;
  // Price history outlives retention, and leaves out what was not believed.
  const known =
    field === "price"
      ? sql`select to_jsonb(price) as value, currency, availability, brand from price_runs
            where ${isPage} and price is not null and from_at < ${knownUntil} and to_at >= ${instantOf(-LOOK_BACK_DAYS)}
            order by from_at desc limit 1`
      : sql`select ${fieldOf(sql`product`, field)} as value, product->>'currency' as currency,
              product->>'availability' as availability, product->>'brand' as brand from ${filledBefore(knownUntil)}`;
  const showsItWhenSoldOut = sql`(
    select count(price) >= 3 and count(price) * 4 > count(*) from (
      select price from price_runs where domain_id = ${domain.id} and availability in ${SOLD_OUT}
        and from_at < ${start} and to_at >= ${instantOf(-LOOK_BACK_DAYS)} limit 500) as runs)`;
  const isRedesigned = sql`(select exists (
      select from jsonb_each(sources) as was where was.key in ('name', 'sku', 'gtin', 'brand')
        and was.value->'strategy' is distinct from seen.sources->was.key->'strategy')
    from ${filledBefore(sql`seen.at`)}) is true`;

  return sql`
    with breaker as (
      select range_agg(tstzrange(at, until)) as open from (
        select at, "to", lead(at) over (order by at, id) as until from breaker_transitions
        where domain_id = ${domain.id} and at < ${dayEnd}) as spell
      where "to" in ('open', 'half-open') and coalesce(until > ${start}, true))
    select products.url, products.name, coalesce(known.brand, products.brand) as brand,
      known.value as last_value, known.currency as last_currency,
      answer.is_loss and answer.at < answer.last_at as is_back,
      coalesce(case when answer.kind in ('gone', 'redirect') then answer.at end, seen.at, answer.at) as captured_at,
      seen.is_repaired,
      coalesce(seen.rejection, case when screened.is_doubted then 'Showed ' || (seen.product->>'price') || coalesce(' ' || (seen.product->>'currency'), '') end,
               case when seen.at is null then coalesce(visit.event->>'message', visit.event->>'reason') end,
               'Redirected to ' || (visit.event->>'to')) as detail,
      case
        when products.gone_at <= moment.at and products.gone_reason is distinct from 'unreadable' then 'gone'
        when screened.is_doubted and seen.product->>'price' is not null and seen.is_filled and answer.kind = 'page' then 'held'
        -- A page that arrived and may still be the product's is left to the causes that lead to its extraction.
        when screened.is_doubted and (answer.kind in ('gone', 'redirect', 'other') or screened.reason in ('no-product', 'refused')) then 'missing'
        when answer.kind in ('gone', 'redirect') then 'gone'
        when seen.is_filled then null
        -- Stock explains nothing where sold-out pages show their prices, or where the rest of the page changed too.
        when ${definitionOf(field).needsStock ?? false} and seen.product->>'availability' in ${SOLD_OUT}
          and known.availability is distinct from seen.product->>'availability'
          and not screened.is_doubted and not ${showsItWhenSoldOut} and not ${isRedesigned} then 'sold-out'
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
    left join lateral (
      select at, kind, is_loss, max(at) filter (where is_answer) over () as last_at from (
        select fetched_at as at, kind, kind in ('page', 'gone', 'redirect') as is_answer, revision > 0 as is_repaired,
          kind in ('gone', 'redirect') or kind = 'page' and (is_filled is not true or ${isDoubtedAt(sql`fetched_at`)}) as is_loss
        from (
          -- Only the primary key gives this order. Before statistics know the domain, the index by time looks as cheap.
          select fetched_at, kind from captures
          where domain_id = ${domain.id} and url_key = any(array[products.url_key]) and ${isOfDay(sql`fetched_at`)}
          order by url_key, fetched_at) as captures
        left join lateral (
          select revision, ${isFilled} as is_filled from observations
          where ${isPage} and ${isOfDay(sql`observed_at`)} and observed_at = fetched_at and not is_superseded limit 1) as read on true
        offset 0) as answers
      order by is_loss desc, is_answer desc, is_repaired is true desc, at desc limit 1) as answer on true
    cross join lateral (${known}) as known
    left join lateral (
      select observed_at as at, product, sources, ${isFilled} as is_filled, revision > 0 as is_repaired,
        case when rejected is not null then (
          select format('"%s": %s', each->>'raw', each->>'reason') from jsonb_array_elements(rejected) as each
          where each->>'field' = ${field} limit 1) end as rejection
      from observations where ${isPage} and ${isOfDay(sql`observed_at`)} and not is_superseded
        and observed_at <= coalesce(answer.at, ${dayEnd})
      order by observed_at desc limit 1) as seen on true
    left join lateral (
      select ${endingOf(sql`events`)} as event
      from visits where ${isPage} and ${isOfDay(sql`at`)}
        and (seen.at is null or answer.kind in ('gone', 'redirect')) order by at desc limit 1) as visit on true
    cross join lateral (select coalesce(answer.at, ${end} - interval '1 millisecond') as at) as moment
    cross join lateral (
      select own->>'trouble' as trouble, own->>'reason' as reason,
        ${isDoubtedAt(sql`moment.at`)} as is_doubted
      from (select case when (suspicion->'sinceMs')::numeric <= extract(epoch from moment.at) * 1000 then suspicion end as own) as standing) as screened
    order by products.${sql.raw(order)}`;
}

/** Whether the breaker was open for at least half of a wait. */
function isMostlyHeld(from: SQL, to: SQL): SQL {
  return sql`${to} - ${from} <= 2 * (
    select sum(upper(spell) - lower(spell)) from unnest(breaker.open * tstzmultirange(tstzrange(least(${from}, ${to}), ${to}))) as spell)`;
}
