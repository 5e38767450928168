import { eq, exists, or, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { driftProgress } from "../schema/drift";
import { unjudgedSpans } from "../schema/history";

export type Progress = typeof driftProgress.$inferSelect;

/** Waits for the domain's turn at judging, which lasts until the transaction ends. Null if the domain is gone. */
export async function lockProgress(tx: Db, domainId: number): Promise<Progress | null> {
  await tx.execute(sql`
    insert into drift_progress (domain_id) select id from domains where id = ${domainId} for key share
    on conflict do nothing`);
  const [progress] = await tx.select().from(driftProgress).where(eq(driftProgress.domainId, domainId)).for("update");
  return progress ?? null;
}

/** The domains with observations still to judge, and when each was last judged. */
export function listUnjudgedDomains(db: Db) {
  const spans = db.select({ id: unjudgedSpans.id }).from(unjudgedSpans).where(eq(unjudgedSpans.domainId, domains.id));
  return db
    .select({ id: domains.id, settings: domains.settings, judgedAt: driftProgress.judgedAt })
    .from(domains)
    .leftJoin(driftProgress, eq(driftProgress.domainId, domains.id))
    .where(or(exists(spans), eq(driftProgress.isBehind, true)));
}
