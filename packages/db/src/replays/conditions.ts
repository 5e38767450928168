import { DAY_MS, startOfDay } from "@crawldeck/core/model/day";
import { fieldBit } from "@crawldeck/core/model/field-mask";
import type { Field } from "@crawldeck/core/model/product";
import { type SQL, sql } from "drizzle-orm";
import type { CaptureId } from "../captures/stored-capture";

/** The bounds are constants, so the planner reads only those days' partitions. */
export function isWithinDays(time: SQL, from: string, to: string): SQL {
  const end = new Date(startOfDay(to).getTime() + DAY_MS - 1);
  return sql`${time} between ${startOfDay(from).toISOString()} and ${end.toISOString()}`;
}

export function isAfter(time: SQL, key: SQL, cursor: CaptureId | null): SQL {
  return cursor ? sql`(${time}, ${key}) > (${cursor.at.toISOString()}, ${cursor.key})` : sql`true`;
}

export function cursorOf({ cursorAt, cursorKey }: { cursorAt: Date | null; cursorKey: CaptureId["key"] | null }) {
  return cursorAt && cursorKey && { at: cursorAt, key: cursorKey };
}

export function hasField(mask: SQL, field: Field): SQL {
  return sql`(${mask} & ${fieldBit(field)} <> 0)`;
}

/** Whether a row of `products` has this brand, or had it before the field broke. */
export function hasBrand(brand: string): SQL {
  // OFFSET keeps the planner from reading every domain's runs into a hash table.
  return sql`(lower(products.brand) = lower(${brand}) or exists (
    select from price_runs as run
    where (run.domain_id, run.url_key) = (products.domain_id, products.url_key) and lower(run.brand) = lower(${brand})
    offset 0))`;
}

/** Whether a text holds a pattern in which `*` stands for anything, in any letter case. */
export function holdsPattern(text: SQL, pattern: string): SQL {
  return sql`${text} ilike ${`%${pattern.replace(/[\\%_]/g, "\\$&").replaceAll("*", "%")}%`}`;
}

/** Stored URLs are percent-encoded, and people type letters. */
export function holdsUrlPattern(url: SQL, pattern: string): SQL {
  return holdsPattern(url, pattern.toWellFormed().replace(/[^!-~]+/g, encodeURIComponent));
}
