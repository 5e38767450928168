import type { DriftSettings } from "@crawldeck/model/drift-settings";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { requireDomain } from "../domains/find";
import { domains } from "../schema/domains";
import { driftProgress } from "../schema/drift";

/** Changes the given drift settings and keeps the rest. */
export async function changeDriftSettings(db: Db, domain: string, change: Partial<DriftSettings>): Promise<void> {
  const { id } = await requireDomain(db, domain);
  const drift = sql`coalesce(${domains.settings}->'drift', '{}') || ${JSON.stringify(change)}::jsonb`;
  await db
    .update(domains)
    .set({ settings: sql`jsonb_set(${domains.settings}, '{drift}', ${drift})` })
    .where(eq(domains.id, id));
  await requestJudging(db, id);
}

/** The next judging ends the alerts of fields that are no longer watched. */
export async function requestJudging(db: Db, domainId: number): Promise<void> {
  await db.update(driftProgress).set({ isBehind: true }).where(eq(driftProgress.domainId, domainId));
}
