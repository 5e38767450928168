import type { Db } from "../connect";
import { domains } from "../schema/domains";
import { type Domain, toDomain } from "./find";

/** By name. Their settings hold secrets. */
export async function listDomains(db: Db): Promise<Domain[]> {
  return (await db.select().from(domains).orderBy(domains.name)).map(toDomain);
}
