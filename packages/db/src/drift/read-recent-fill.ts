import type { Field } from "@crawldeck/model/fields";
import type { Rules } from "@crawldeck/model/rules";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { hasTag } from "../domains/tags";
import { epochMs } from "../epoch-ms";

export type RecentFill = {
  domain: string;
  drift: unknown;
  hourMs: number;
  rules: Rules | null;
  supplied: string[] | null;
  /** The recent hours, grouped by the fields that they counted. */
  recent: { fields: Field[]; pages: number[][]; filled: number[][] }[];
  newest: { fields: Field[]; pages: number[]; filled: number[] };
  firing: Partial<Record<Field, string>> | null;
};

/** Each domain's last 24 hours with pages, which end with the hour at `hourMs`. */
export function readRecentFill(db: Db, domain?: string, tag?: string) {
  return db.execute<RecentFill>(sql`
    select domains.name as domain, coalesce(domains.settings->'drift', '{}') as drift,
           ${epochMs("newest.hour")} as "hourMs",
           (select rules from rule_versions where domain_id = domains.id and version = domains.rules_version) as rules,
           (select to_json(custom_fields) from supplies where domain_id = domains.id) as supplied,
           json_build_object('fields', fields, 'pages', baseline_pages, 'filled', baseline_filled) as newest,
           (select json_agg(hours) from (
              select fields, array_agg(pages) as pages, array_agg(filled) as filled from fill_hours
              where domain_id = domains.id and hour > newest.hour - interval '24 hours' group by fields) hours) as recent,
           (select json_object_agg(finding->>'field', id::text) from alerts, jsonb_array_elements(findings) as finding
            where domain_id = domains.id and resolved_at is null and finding->'recovered' = 'false') as firing
    from domains,
      lateral (select * from fill_hours where domain_id = domains.id and 0 < any(pages) order by hour desc limit 1) newest
    where ${hasTag(tag)} and ${domain === undefined ? sql`true` : sql`domains.name = ${domain}`}
    order by domains.name`);
}
