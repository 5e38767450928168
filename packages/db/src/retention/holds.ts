import { addDays, dayOf } from "@crawldeck/model/day";
import { and, eq, gt, lt, or, sql } from "drizzle-orm";
import { oldestNeededByAlerts } from "../alerts/oldest-needed";
import type { Db } from "../connect";
import { isUnfinishedBackfill, isUnfinishedReplay } from "../replays/lease";
import { unjudgedSpans } from "../schema/history";
import { backfills, replays } from "../schema/replays";
import { importedDays } from "../schema/retention";

/** Days of one domain, both included, that are kept beyond the retention. */
export interface Hold {
  domainId: number;
  from: string;
  to: string;
  reason: "import" | "replay" | "alert" | "drift";
}

export async function listHolds(db: Db, retentionDays: number): Promise<Hold[]> {
  const imports = await db
    .select()
    .from(importedDays)
    .where(gt(importedDays.importedAt, sql`date_trunc('day', now()) - make_interval(days => ${retentionDays})`));
  const running = await db
    .select({ domainId: replays.domainId, scope: replays.scope })
    .from(replays)
    .leftJoin(backfills, eq(backfills.replayId, replays.id))
    .where(or(isUnfinishedReplay, isUnfinishedBackfill));
  const alerts = await oldestNeededByAlerts(db);
  const unjudged = await db.select().from(unjudgedSpans);
  const tomorrow = addDays(dayOf(Date.now()), 1);
  return [
    ...imports.map(({ domainId, day }): Hold => ({ domainId, from: day, to: day, reason: "import" })),
    ...running.map(({ domainId, scope: { from, to } }): Hold => ({ domainId, from, to, reason: "replay" })),
    ...alerts.map(({ domainId, from }): Hold => ({ domainId, from: dayOf(from), to: tomorrow, reason: "alert" })),
    ...unjudged.map(
      ({ domainId, fromAt, toAt }): Hold => ({ domainId, from: dayOf(fromAt), to: dayOf(toAt), reason: "drift" }),
    ),
  ];
}

export function holdsOn(holds: readonly Hold[], day: string): Hold[] {
  return holds.filter(({ from, to }) => from <= day && day <= to);
}

/** Removes replays, with their results, and notes of imports that date from before the first kept day. */
export async function removeOldRecords(db: Db, before: Date): Promise<void> {
  await db.delete(importedDays).where(lt(importedDays.importedAt, before));
  const hasRecentBackfill = sql`exists (select from ${backfills} where ${backfills.replayId} = ${replays.id}
    and coalesce(${backfills.finishedAt} >= ${before.toISOString()}, true))`;
  await db.delete(replays).where(and(lt(replays.finishedAt, before), sql`not ${hasRecentBackfill}`));
}
