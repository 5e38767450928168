import { DAY_MS, startOfDay } from "@crawldeck/model/day";
import type { Field } from "@crawldeck/model/fields";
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

export function hasField(sources: SQL, field: Field): SQL {
  return sql`(${sources} ? ${field})`;
}

/** The fields that a product's extraction looked for, as a text array. */
export function soughtIn(product: SQL): SQL {
  return sql`array(select jsonb_object_keys(${product} - '{variants,custom}'::text[])
                   union all select 'custom.' || jsonb_object_keys(${product}->'custom'))`;
}

/** The field's JSON in a product, or SQL's null when it was not looked for. */
export function fieldOf(product: SQL, field: Field): SQL {
  return sql`(${product} #> ${sql.param(field.split("."))}::text[])`;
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
