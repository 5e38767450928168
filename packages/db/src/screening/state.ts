import type { ScreenState } from "@crawldeck/core/screen/state";
import { TROUBLES } from "@crawldeck/model/product-state";
import { eq, gt, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { screenings } from "../schema/screening";

export async function findScreenState(db: Db, domainId: number): Promise<ScreenState | null> {
  const [row] = await db.select({ state: screenings.state }).from(screenings).where(eq(screenings.domainId, domainId));
  return row ? JSON.parse(row.state) : null;
}

export async function saveScreenState(tx: Db, domainId: number, state: ScreenState): Promise<void> {
  await tx.execute(sql`
    insert into screenings (domain_id, state, awaited) values (${domainId}, ${JSON.stringify(state)}, ${state.awaited})
    on conflict (domain_id) do update set state = excluded.state, awaited = excluded.awaited`);
}

/** The counts that the state keeps up, from the rows themselves. */
export async function countProducts(db: Db, domainId: number): Promise<Pick<ScreenState, "known" | "waiting">> {
  const waiting = TROUBLES.map(
    (trouble) => sql`${trouble}::text, count(*) filter (where suspicion->>'trouble' = ${trouble})`,
  );
  const [row] = await db.execute<Pick<ScreenState, "known" | "waiting">>(sql`
    select count(*) filter (where gone_at is null and (not is_alias or is_twin_copy))::int as known,
           json_build_object(${sql.join(waiting, sql`, `)}) as waiting
    from products where domain_id = ${domainId}`);
  if (!row) throw new Error("Counting gave no row.");
  return row;
}

export async function listDomainsAwaitingRedirects(db: Db): Promise<number[]> {
  const rows = await db.select({ id: screenings.domainId }).from(screenings).where(gt(screenings.awaited, 0));
  return rows.map(({ id }) => id);
}
