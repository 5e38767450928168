import { DRIFT_KINDS, OPERATIONAL_KINDS } from "@crawldeck/model/alert";
import { NotFoundError } from "@crawldeck/model/input-error";
import type { SQL } from "drizzle-orm";
import { and, eq, gt, gte, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { alerts } from "../schema/alerts";
import type { AlertRow } from "./save";

export const noSuchAlert = (id: string) =>
  new NotFoundError(`There is no alert ${id}. "crawldeck alerts" lists the open ones.`);

/** Locks in the order of ids, so that two bulk actions cannot deadlock. */
function lockWhere(tx: Db, condition: SQL | undefined): Promise<AlertRow[]> {
  return tx.select().from(alerts).where(condition).orderBy(alerts.id).for("no key update");
}

export async function lockAlerts(tx: Db, ids: readonly string[]): Promise<AlertRow[]> {
  const rows = await lockWhere(tx, inArray(alerts.id, ids.map(Number)));
  const missing = ids.find((id) => !rows.some((row) => String(row.id) === id));
  if (missing !== undefined) throw noSuchAlert(missing);
  return rows;
}

/** Without a lock, for a caller that must take another one first. */
export async function requireAlertRow(db: Db, id: string): Promise<AlertRow> {
  const [row] = await db
    .select()
    .from(alerts)
    .where(eq(alerts.id, Number(id)));
  if (!row) throw noSuchAlert(id);
  return row;
}

export function lockScreeningAlerts(tx: Db, domainId: number): Promise<AlertRow[]> {
  return lockWhere(tx, and(eq(alerts.domainId, domainId), isNotNull(alerts.subject), isNull(alerts.resolvedAt)));
}

/** A domain's alerts about its data that are open, or were resolved at `since` or later, oldest first. */
export function lockDriftAlerts(tx: Db, domainId: number, since: Date): Promise<AlertRow[]> {
  const isRecent = or(isNull(alerts.resolvedAt), gte(alerts.resolvedAt, since));
  return lockWhere(
    tx,
    and(eq(alerts.domainId, domainId), inArray(alerts.kind, [...DRIFT_KINDS, "catalogue"]), isRecent),
  );
}

/** Those that are open or were resolved in the last `withinMs`, oldest first. No other process can add one meanwhile. */
export async function lockOperationalAlerts(tx: Db, withinMs: number): Promise<AlertRow[]> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck operational alerts'))`);
  const isRecent = or(isNull(alerts.resolvedAt), gt(alerts.resolvedAt, new Date(Date.now() - withinMs)));
  return lockWhere(tx, and(inArray(alerts.kind, OPERATIONAL_KINDS), isRecent));
}
