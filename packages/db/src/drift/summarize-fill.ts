import { bandOf } from "@crawldeck/core/drift/band";
import { driftSettingsSchema, isWatched } from "@crawldeck/model/drift-settings";
import type { Field } from "@crawldeck/model/fields";
import { fieldsOf, type Rules } from "@crawldeck/model/rules";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";

type Row = {
  domain: string;
  drift: unknown;
  hourMs: number;
  rules: Rules | null;
  /** The recent hours, grouped by the fields that they counted. */
  recent: { fields: Field[]; pages: number[][]; filled: number[][] }[];
  newest: { fields: Field[]; pages: number[]; filled: number[] };
  firing: Partial<Record<Field, string>> | null;
};

function summarizeFields({ drift, rules, recent, newest, firing }: Row) {
  const settings = driftSettingsSchema.parse(drift);
  return fieldsOf(rules).map(({ key: field }) => {
    const sum = (count: "pages" | "filled") =>
      recent.reduce((total, group) => {
        const place = group.fields.indexOf(field);
        return group[count].reduce((more, hour) => more + (hour[place] ?? 0), total);
      }, 0);
    const [pages, filled, place] = [sum("pages"), sum("filled"), newest.fields.indexOf(field)];
    const baseline = { pages: newest.pages[place] ?? 0, filled: newest.filled[place] ?? 0 };
    const isLearning = baseline.pages < settings.learningPages;
    return {
      field,
      pages,
      filled,
      rate: pages === 0 ? null : filled / pages,
      band: isLearning ? null : bandOf(baseline, pages),
      baselinePages: baseline.pages,
      isLearning,
      isWatched: isWatched(settings, field),
      alertId: firing?.[field] ?? null,
    };
  });
}

/** Each field's fill over the last 24 hours in which its domain was crawled, which end with the hour at `lastHourMs`. */
export async function summarizeFill(db: Db, domain?: string) {
  const rows = await db.execute<Row>(sql`
    select domains.name as domain, coalesce(domains.settings->'drift', '{}') as drift,
           ${epochMs("newest.hour")} as "hourMs",
           (select rules from rule_versions where domain_id = domains.id and version = domains.rules_version) as rules,
           json_build_object('fields', fields, 'pages', baseline_pages, 'filled', baseline_filled) as newest,
           (select json_agg(hours) from (
              select fields, array_agg(pages) as pages, array_agg(filled) as filled from fill_hours
              where domain_id = domains.id and hour > newest.hour - interval '24 hours' group by fields) hours) as recent,
           (select json_object_agg(finding->>'field', id::text) from alerts, jsonb_array_elements(findings) as finding
            where domain_id = domains.id and resolved_at is null and finding->'recovered' = 'false') as firing
    from domains,
      lateral (select * from fill_hours where domain_id = domains.id and pages[1] > 0 order by hour desc limit 1) newest
    where ${domain === undefined ? sql`true` : sql`domains.name = ${domain}`}
    order by domains.name`);
  return rows.map((row) => ({ domain: row.domain, lastHourMs: row.hourMs, fields: summarizeFields(row) }));
}
