import { and, desc, eq, gt, gte, lte, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { driftCheckpoints, pageMemories } from "../schema/drift";
import type { Progress } from "./progress";

/**
 * Takes judging back to the last checkpoint before `lateAt`, or to the very start, so that an observation
 * which arrived behind the cursor is judged in its place.
 */
export async function rewind(tx: Db, progress: Progress, lateAt: Date): Promise<Progress> {
  const { domainId } = progress;
  const [checkpoint] = await tx
    .select()
    .from(driftCheckpoints)
    .where(and(eq(driftCheckpoints.domainId, domainId), lte(driftCheckpoints.at, lateAt)))
    .orderBy(desc(driftCheckpoints.at))
    .limit(1);
  const at = checkpoint?.at ?? new Date(0);
  await tx.delete(driftCheckpoints).where(and(eq(driftCheckpoints.domainId, domainId), gt(driftCheckpoints.at, at)));
  await tx.delete(pageMemories).where(and(eq(pageMemories.domainId, domainId), gte(pageMemories.hour, at)));
  // The roll-ups stay: each hour's is overwritten as the cursor passes it.
  return { ...progress, state: checkpoint?.state ?? null, cursorAt: checkpoint?.at ?? null, cursorKey: null };
}

/** Keeps each day's first checkpoint and the newest two, as far back as there are observations to judge again. */
export async function pruneCheckpoints(tx: Db, domainId: number): Promise<void> {
  await tx.execute(sql`
    delete from drift_checkpoints where domain_id = ${domainId} and at in (
      select at from (
        select at, row_number() over (order by at desc) as age, lag(at) over (order by at) as previous
        from drift_checkpoints where domain_id = ${domainId}) ranked
      where age > 2 and previous::date = at::date)`);
  const expired = await tx.execute(sql`
    delete from drift_checkpoints where domain_id = ${domainId} and at < (
      select max(at) from drift_checkpoints
      where domain_id = ${domainId} and at <= (select min(observed_at) from observation_log where domain_id = ${domainId}))
    returning 1`);
  if (expired.length === 0) return;
  await tx.execute(sql`
    with oldest as (select min(at) as at from drift_checkpoints where domain_id = ${domainId})
    delete from page_memories old using page_memories newer, oldest
    where old.domain_id = ${domainId} and newer.domain_id = ${domainId} and newer.url_key = old.url_key
      and old.hour < newer.hour and newer.hour < oldest.at`);
}
