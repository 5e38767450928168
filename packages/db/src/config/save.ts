import type { DomainConfig } from "@crawldeck/model/config";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { staysApplied } from "../domains/url-rules-applied";
import { domains } from "../schema/domains";

export async function lockConfig(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck config'))`);
}

export async function saveDomainConfig(
  tx: Db,
  id: number,
  { startUrls, paused, settings }: Omit<DomainConfig, "rules">,
) {
  await tx
    .update(domains)
    .set({ startUrls, isPaused: paused, settings, areUrlRulesApplied: staysApplied(settings), notBefore: null })
    .where(eq(domains.id, id));
}
