import { and, desc, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { auditLog } from "../schema/audit";

export interface AuditQuery {
  /** Each word must be in the author, the action or the target. */
  text?: string;
  /** A UTC day. */
  day?: string;
  limit: number;
  offset: number;
}

/** Newest first. */
export async function listChanges(db: Db, { text = "", day, limit, offset }: AuditQuery) {
  const { at, by, action, target } = auditLog;
  const words = text.split(/\s+/).filter(Boolean);
  const rows = await db
    .select()
    .from(auditLog)
    .where(
      and(
        ...words.map((word) => sql`strpos(lower(concat_ws(' ', ${by}, ${action}, ${target})), lower(${word})) > 0`),
        day === undefined ? undefined : sql`${at} >= ${day}::date and ${at} < ${day}::date + 1`,
      ),
    )
    .orderBy(desc(auditLog.id))
    .limit(limit)
    .offset(offset);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}
