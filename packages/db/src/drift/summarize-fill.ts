import { bandOf } from "@crawldeck/core/drift/band";
import { driftSettingsSchema } from "@crawldeck/core/model/drift-settings";
import { FIELDS, type Field } from "@crawldeck/core/model/product";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

type Row = {
  domain: string;
  drift: unknown;
  hourMs: number;
  pages: number[];
  filled: number[];
  baselinePages: number[];
  baselineFilled: number[];
  firing: Partial<Record<Field, string>> | null;
};

const sums = (column: string) =>
  sql.raw(`json_build_array(${FIELDS.map((_, i) => `sum(${column}[${i + 1}])`).join(", ")})`);

function summarizeFields(row: Row) {
  const { watchedFields, learningPages } = driftSettingsSchema.parse(row.drift);
  return FIELDS.map((field, i) => {
    const [pages = 0, filled = 0] = [row.pages[i], row.filled[i]];
    const baseline = { pages: row.baselinePages[i] ?? 0, filled: row.baselineFilled[i] ?? 0 };
    const isLearning = baseline.pages < learningPages;
    return {
      field,
      pages,
      filled,
      rate: pages === 0 ? null : filled / pages,
      band: isLearning ? null : bandOf(baseline, pages),
      baselinePages: baseline.pages,
      isLearning,
      isWatched: watchedFields.includes(field),
      alertId: row.firing?.[field] ?? null,
    };
  });
}

/** Each field's fill over the last 24 hours in which its domain was crawled, which end with the hour at `lastHourMs`. */
export async function summarizeFill(db: Db, domain?: string) {
  const rows = await db.execute<Row>(sql`
    select domains.name as domain, coalesce(domains.settings->'drift', '{}') as drift,
           ${epochMs("newest.hour")} as "hourMs", recent.*,
           to_json(newest.baseline_pages) as "baselinePages", to_json(newest.baseline_filled) as "baselineFilled",
           (select json_object_agg(finding->>'field', id::text) from alerts, jsonb_array_elements(findings) as finding
            where domain_id = domains.id and resolved_at is null and finding->'recovered' = 'false') as firing
    from domains,
      lateral (select * from fill_hours where domain_id = domains.id and pages[1] > 0 order by hour desc limit 1) newest,
      lateral (select ${sums("pages")} as pages, ${sums("filled")} as filled from fill_hours
               where domain_id = domains.id and hour > newest.hour - interval '24 hours') recent
    where ${domain === undefined ? sql`true` : sql`domains.name = ${domain}`}
    order by domains.name`);
  return rows.map((row) => ({ domain: row.domain, lastHourMs: row.hourMs, fields: summarizeFields(row) }));
}
