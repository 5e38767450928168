import { addDays, startOfDay } from "@crawldeck/model/day";
import { and, eq, gte, lt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { alerts } from "../schema/alerts";
import { ruleVersions } from "../schema/domains";
import type { FillQuery } from "./read-fill";

/** The onsets of the field's alerts, and the changes of rules. */
export async function listFillMarks(db: Db, domainId: number, query: FillQuery) {
  const [from, until] = [startOfDay(query.from), startOfDay(addDays(query.to, 1))];
  const isAboutField = sql`${alerts.findings} @> ${JSON.stringify([{ field: query.field }])}::jsonb`;
  const [onsets, versions] = await Promise.all([
    db
      .select({ id: alerts.id, at: alerts.onsetAt })
      .from(alerts)
      .where(and(eq(alerts.domainId, domainId), gte(alerts.onsetAt, from), lt(alerts.onsetAt, until), isAboutField)),
    db
      .select({ version: ruleVersions.version, at: ruleVersions.createdAt })
      .from(ruleVersions)
      .where(
        and(eq(ruleVersions.domainId, domainId), gte(ruleVersions.createdAt, from), lt(ruleVersions.createdAt, until)),
      ),
  ]);
  return {
    onsets: onsets.map(({ id, at }) => ({ alertId: String(id), atMs: at.getTime() })),
    ruleChanges: versions.map(({ version, at }) => ({ version, atMs: at.getTime() })),
  };
}
