import type { Supply } from "@crawldeck/model/supply";
import { eq } from "drizzle-orm";
import type { Db } from "../connect";
import { supplies } from "../schema/supplies";

export async function findSupply(db: Db, domainId: number): Promise<Supply | null> {
  const { rhythm, customFields } = supplies;
  const [supply] = await db.select({ rhythm, customFields }).from(supplies).where(eq(supplies.domainId, domainId));
  return supply ?? null;
}

export async function saveSupply(tx: Db, domainId: number, supply: Supply): Promise<void> {
  await tx
    .insert(supplies)
    .values({ domainId, ...supply })
    .onConflictDoUpdate({ target: supplies.domainId, set: supply });
}
