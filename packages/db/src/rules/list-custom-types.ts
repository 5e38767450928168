import type { CustomType } from "@crawldeck/model/field-types";
import { type CustomField, customName } from "@crawldeck/model/fields";
import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { ExportFilter } from "../products/stream";
import { listCustomFields } from "./find";

/**
 * The types that each exported custom field's values can have. Rules declare them, and differ between domains and
 * versions. The stored values are read only where a domain has given up a type, or is sent items, whose values bring their own.
 */
export async function listCustomTypes(db: Db, { domainIds, history = false, since }: ExportFilter) {
  const fields = await listCustomFields(db, { domainIds, history });
  if (fields.length === 0) return new Map<CustomField, CustomType[]>();
  const inScope = domainIds ? sql`domain_id = any(${sql.param(domainIds)}::int[])` : sql`true`;
  const isWritten = since ? sql`written_at >= ${since.toISOString()}` : sql`true`;
  const rows = await db.execute<{ name: string; type: CustomType }>(sql`
    with declared as (
      select domain_id, key as name, value->>'type' as type, bool_or(${history} or version = rules_version) as counts
      from rule_versions join domains on id = domain_id, jsonb_each(rules->'custom') where ${inScope} group by 1, 2, 3),
    unsure as (select domain_id from declared where not counts union select domain_id from supplies where ${inScope}),
    stored as (
      select product->'custom' as custom from products where domain_id = any(array(table unsure))
      union all
      select product->'custom' from observations
      where ${history} and domain_id = any(array(table unsure)) and not is_superseded and ${isWritten})
    select name, type from declared where counts
    union
    select key, case jsonb_typeof(value) when 'array' then 'list' when 'string' then 'text' else jsonb_typeof(value) end
    from stored, jsonb_each(custom) where value <> 'null'`);
  const typesOf = (field: CustomField) => rows.flatMap(({ name, type }) => (name === customName(field) ? type : []));
  return new Map(fields.map((field) => [field, typesOf(field)]));
}
