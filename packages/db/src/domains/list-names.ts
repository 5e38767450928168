import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { domains } from "../schema/domains";

export async function listDomainNames(db: Db): Promise<string[]> {
  const rows = await db.select({ name: domains.name }).from(domains).orderBy(domains.name);
  return rows.map((row) => row.name);
}

export async function findDomainName(db: Db, id: number): Promise<string | null> {
  const [row] = await db.select({ name: domains.name }).from(domains).where(eq(domains.id, id));
  return row?.name ?? null;
}
