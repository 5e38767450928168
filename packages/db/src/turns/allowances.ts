import { domainSettingsSchema } from "@crawldeck/model/domain-settings";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import { endIfFrozen } from "../end-if-frozen";
import { domains } from "../schema/domains";
import { hasTurn, hasWork, isRecrawled } from "./work";

const DEFAULT_CAP = domainSettingsSchema.parse({}).queueCap;
const ownCap = sql<number>`coalesce((domains.settings->'queueCap')::int, ${DEFAULT_CAP})`;

/** Takes the right to divide the cap until the transaction ends. False if another process has it. */
export async function tryLockAllowances(tx: Db): Promise<boolean> {
  const [lock] = await tx.execute<{ isOurs: boolean }>(sql`
    select pg_try_advisory_xact_lock(hashtext('crawldeck allowances')) as "isOurs", ${endIfFrozen}`);
  return lock?.isOurs === true;
}

/** Skips a domain that is in the middle of a commit. */
export async function saveAllowances(tx: Db, changes: readonly { id: number; allowance: number }[]): Promise<void> {
  await tx.execute(sql`
    with change as (select * from ${rowSet("change", changes, { id: "int", allowance: "int" })})
    update domains set queue_allowance = change.allowance from change where domains.id = change.id
      and domains.id in (select id from domains where id in (select id from change) for no key update skip locked)`);
}

export function listClaims(db: Db) {
  const wanted = sql<number>`case when ${hasTurn} or ${isRecrawled} or ${hasWork} then ${ownCap} else 0 end`;
  return db
    .select({ id: domains.id, wanted, depth: domains.queueDepth, allowance: domains.queueAllowance })
    .from(domains);
}
