import { sql } from "drizzle-orm";
import type { Db } from "../connect";
import { hasTurn } from "../turns/work";

/** The turns under way, and the slots of the workers that were heard from just now. */
export async function readLoad(db: Db): Promise<{ turns: number; workers: number; slots: number }> {
  const [load] = await db.execute<{ turns: number; workers: number; slots: number }>(sql`
    select (select count(*)::int from domains where ${hasTurn}) as turns,
           count(*)::int as workers, coalesce(sum(turn_slots), 0)::int as slots
    from workers where seen_at > now() - interval '6 seconds'`);
  return load ?? { turns: 0, workers: 0, slots: 0 };
}
