import type { Judged } from "@crawldeck/core/drift/judge-batch";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import { pruneCheckpoints } from "./rewind";

export async function saveJudged(tx: Db, domainId: number, { hours, memories, checkpoints }: Judged): Promise<void> {
  if (hours.length === 0) return;
  const counts = { pages: "int[]", filled: "int[]", wins: "int[]", baselinePages: "int[]", baselineFilled: "int[]" };
  await tx.execute(sql`
    insert into fill_hours (domain_id, hour, pages, filled, wins, baseline_pages, baseline_filled)
    select ${domainId}, to_timestamp("atMs" / 1000), pages, filled, wins, "baselinePages", "baselineFilled"
    from ${rowSet("fill", hours, { atMs: "bigint", ...counts })}
    on conflict (domain_id, hour) do update set
      pages = excluded.pages, filled = excluded.filled, wins = excluded.wins,
      baseline_pages = excluded.baseline_pages, baseline_filled = excluded.baseline_filled`);
  await tx.execute(sql`
    insert into page_memories (domain_id, url_key, hour, memory)
    select ${domainId}, key, to_timestamp("hourMs" / 1000), memory
    from ${rowSet("page", memories, { key: "uuid", hourMs: "bigint", memory: "jsonb" })}
    on conflict (domain_id, url_key, hour) do update set memory = excluded.memory`);
  if (checkpoints.length === 0) return;
  await tx.execute(sql`
    insert into drift_checkpoints (domain_id, at, state)
    select ${domainId}, to_timestamp("hourMs" / 1000), state
    from ${rowSet("saved", checkpoints, { hourMs: "bigint", state: "text" })}
    on conflict (domain_id, at) do update set state = excluded.state`);
  await pruneCheckpoints(tx, domainId);
}
