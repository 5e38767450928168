import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { jobFailures } from "../schema/job-failures";

/** `failure` is null for a run that succeeded. */
export async function saveJobOutcome(db: Db, queue: string, jobId: number, failure: string | null): Promise<void> {
  if (failure === null) {
    await db.delete(jobFailures).where(and(eq(jobFailures.queue, queue), eq(jobFailures.jobId, jobId)));
    return;
  }
  const message = failure.replaceAll("\0", "").slice(0, 1000);
  await db
    .insert(jobFailures)
    .values({ queue, jobId, message })
    .onConflictDoUpdate({
      target: [jobFailures.queue, jobFailures.jobId],
      set: { message, runs: sql`${jobFailures.runs} + 1`, failedAt: sql`now()` },
    });
}

export async function listJobFailures(db: Db) {
  const rows = await db.select().from(jobFailures).orderBy(desc(jobFailures.failedAt)).limit(500);
  return rows.map(({ failedAt, ...row }) => ({ ...row, failedAtMs: failedAt.getTime() }));
}
