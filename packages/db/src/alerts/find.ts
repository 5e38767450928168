import { fieldText, type Product } from "@crawldeck/model/product";
import { desc, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { epochMs } from "../epoch-ms";
import { alertEvents, alerts } from "../schema/alerts";
import { selectAlerts, toListedAlert } from "./list";
import { noSuchAlert } from "./lock";
import type { AlertRow } from "./save";

const MOST_EVENTS = 200;

/** Each failing page, with its last capture from before the onset that had the field, if only by a backfill. */
async function examplesOf(db: Db, { domainId, findings: [lead] }: AlertRow) {
  if (!lead) return [];
  return Promise.all(
    lead.examples.map(async ({ url, atMs, before, after }) => {
      const failedAt = new Date(atMs).toISOString();
      const [page] = await db.execute<{ name: string | null; goodMs: number | null; good: Product | null }>(sql`
        select coalesce(good.product, failing.product)->>'name' as name, good.product as good,
               ${epochMs("good.observed_at")} as "goodMs"
        from observations failing left join lateral (
          select product, observed_at from observations
          where domain_id = ${domainId} and url_key = failing.url_key
            and observed_at < ${new Date(lead.onsetAtMs).toISOString()} and sources ? ${lead.field}
          order by observed_at desc, revision limit 1) good on true
        where failing.domain_id = ${domainId} and failing.observed_at = ${failedAt} and failing.url = ${url} and failing.revision = 0`);
      const lastGood = page?.goodMs
        ? { at: new Date(page.goodMs).toISOString(), value: fieldText(page.good, lead.field) }
        : null;
      return { url, name: page?.name ?? null, failedAt, before, after, lastGood };
    }),
  );
}

/** One alert with its evidence and its timeline, newest first. */
export async function findAlert(db: Db, id: string) {
  const [row] = await selectAlerts(db).where(eq(alerts.id, Number(id)));
  if (!row) throw noSuchAlert(id);
  const events = await db
    .select()
    .from(alertEvents)
    .where(eq(alertEvents.alertId, row.alert.id))
    .orderBy(desc(alertEvents.id))
    .limit(MOST_EVENTS);
  return {
    ...toListedAlert(row),
    findings: row.alert.findings,
    examples: await examplesOf(db, row.alert),
    timeline: events.map(({ id, at, type, by, note }) => ({ id, at: at.toISOString(), type, by, note })),
  };
}
