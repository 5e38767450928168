import type { RobotsCopy } from "@crawldeck/core/robots/robots-copy";
import { and, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { domains, robots } from "../schema/domains";

/** What the crawl of a domain obeys on its own host. */
export async function findRobots(db: Db, name: string): Promise<RobotsCopy | undefined> {
  const [copy] = await db
    .select({ text: robots.text, refreshAt: robots.refreshAt, doubt: robots.doubt })
    .from(robots)
    .innerJoin(domains, eq(domains.id, robots.domainId))
    .where(and(eq(domains.name, name), eq(robots.host, name)));
  return copy;
}
