import type { Db } from "../connect";
import { domains } from "../schema/domains";

export async function listDomainNames(db: Db): Promise<string[]> {
  const rows = await db.select({ name: domains.name }).from(domains).orderBy(domains.name);
  return rows.map((row) => row.name);
}
