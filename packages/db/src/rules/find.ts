import { type CustomField, customKey } from "@crawldeck/model/fields";
import type { Rules } from "@crawldeck/model/rules";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { ruleVersions } from "../schema/domains";

/** A domain without rules has the version null. */
export async function findRules(db: Db, domainId: number, version: number | null): Promise<Rules | null> {
  if (version === null) return null;
  const [row] = await db
    .select({ rules: ruleVersions.rules })
    .from(ruleVersions)
    .where(and(eq(ruleVersions.domainId, domainId), eq(ruleVersions.version, version)));
  return row?.rules ?? null;
}

/** Those that these domains, or all, define now or have been sent, and with `history` those that they ever defined. */
export async function listCustomFields(
  db: Db,
  { domainIds, history = false }: { domainIds?: readonly number[]; history?: boolean },
): Promise<CustomField[]> {
  const inScope = domainIds ? sql`domain_id = any(${sql.param(domainIds)}::int[])` : sql`true`;
  const rows = await db.execute<{ name: string }>(sql`
    select jsonb_object_keys(rules->'custom') as name from rule_versions join domains on id = domain_id
    where (${history} or version = rules_version) and ${inScope}
    union select unnest(custom_fields) from supplies where ${inScope}`);
  return rows.map(({ name }) => customKey(name)).sort();
}

/** Newest first. */
export function listRuleVersions(db: Db, domainId: number) {
  const { version, rules, author, note, createdAt } = ruleVersions;
  return db
    .select({ version, rules, author, note, createdAt })
    .from(ruleVersions)
    .where(eq(ruleVersions.domainId, domainId))
    .orderBy(desc(version));
}
