import type { Rules } from "@crawldeck/core/model/rules";
import { and, desc, eq } from "drizzle-orm";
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

/** Newest first. */
export function listRuleVersions(db: Db, domainId: number) {
  const { version, rules, author, note, createdAt } = ruleVersions;
  return db
    .select({ version, rules, author, note, createdAt })
    .from(ruleVersions)
    .where(eq(ruleVersions.domainId, domainId))
    .orderBy(desc(version));
}
