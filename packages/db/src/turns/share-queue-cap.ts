import { divideCap } from "@crawldeck/core/frontier/divide-cap";
import { domainSettingsSchema } from "@crawldeck/model/domain-settings";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import { endIfFrozen } from "../end-if-frozen";
import { domains } from "../schema/domains";
import { hasTurn, hasWork, isRecrawled } from "./work";

const DEFAULT_CAP = domainSettingsSchema.parse({}).queueCap;
const ownCap = sql<number>`coalesce((domains.settings->'queueCap')::int, ${DEFAULT_CAP})`;

/** Divides the installation's cap into allowances, so that no limit has to be counted across workers. */
export async function shareQueueCap(db: Db, total: number): Promise<void> {
  // Nearly every tick finds nothing to change, and needs no lock for that.
  if (divideCap(total, await listClaims(db)).length === 0) return;
  await db.transaction(async (tx) => {
    const [lock] = await tx.execute<{ isOurs: boolean }>(sql`
      select pg_try_advisory_xact_lock(hashtext('crawldeck allowances')) as "isOurs", ${endIfFrozen}`);
    if (!lock?.isOurs) return;
    const changes = divideCap(total, await listClaims(tx));
    if (changes.length === 0) return;
    // A domain in the middle of a commit gets its change at a later tick.
    await tx.execute(sql`
      with change as (select * from ${rowSet("change", changes, { id: "int", allowance: "int" })})
      update domains set queue_allowance = change.allowance from change where domains.id = change.id
        and domains.id in (select id from domains where id in (select id from change) for no key update skip locked)`);
  });
}

function listClaims(db: Db) {
  const wanted = sql<number>`case when ${hasTurn} or ${isRecrawled} or ${hasWork} then ${ownCap} else 0 end`;
  return db
    .select({ id: domains.id, wanted, depth: domains.queueDepth, allowance: domains.queueAllowance })
    .from(domains);
}
