import { gt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";

/** Whether any domain has a turn under way. */
export async function isCrawling(db: Db): Promise<boolean> {
  return (await db.$count(domains, gt(domains.leasedUntil, sql`now()`))) > 0;
}
