import { addDays, startOfDay } from "@crawldeck/model/day";
import { and, eq, gte, lt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { requireDomain } from "../domains/find";
import { alerts } from "../schema/alerts";
import { ruleVersions } from "../schema/domains";
import { type FillQuery, listFillPoints } from "./list-fill-points";

/** All that a fill-rate chart draws: the points, the onsets of the field's alerts, and the changes of rules. */
export async function chartFill(db: Db, { domain: name, ...query }: FillQuery & { domain: string }) {
  const domain = await requireDomain(db, name);
  const [from, until] = [startOfDay(query.from), startOfDay(addDays(query.to, 1))];
  const isAboutField = sql`${alerts.findings} @> ${JSON.stringify([{ field: query.field }])}::jsonb`;
  const [points, onsets, versions] = await Promise.all([
    listFillPoints(db, domain, query),
    db
      .select({ id: alerts.id, at: alerts.onsetAt })
      .from(alerts)
      .where(and(eq(alerts.domainId, domain.id), gte(alerts.onsetAt, from), lt(alerts.onsetAt, until), isAboutField)),
    db
      .select({ version: ruleVersions.version, at: ruleVersions.createdAt })
      .from(ruleVersions)
      .where(
        and(eq(ruleVersions.domainId, domain.id), gte(ruleVersions.createdAt, from), lt(ruleVersions.createdAt, until)),
      ),
  ]);
  return {
    points,
    onsets: onsets.map(({ id, at }) => ({ alertId: String(id), atMs: at.getTime() })),
    ruleChanges: versions.map(({ version, at }) => ({ version, atMs: at.getTime() })),
  };
}
