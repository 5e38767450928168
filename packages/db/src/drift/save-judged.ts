import type { Judged } from "@crawldeck/core/drift/judge-batch";
import { sql } from "drizzle-orm";
import { rowSet } from "../bulk";
import type { Db } from "../connect";
import { pruneCheckpoints } from "./rewind";

export async function saveJudged(tx: Db, domainId: number, { hours, memories, checkpoints }: Judged): Promise<void> {
  if (hours.length === 0) return;
  const rows = hours.map(({ atMs, fields }) => {
    const fills = Object.values(fields).flatMap((fill) => fill ?? []);
    return {
      atMs,
      fields: Object.keys(fields),
      pages: fills.map(({ pages }) => pages),
      filled: fills.map(({ filled }) => filled),
      baselinePages: fills.map(({ baselinePages }) => baselinePages),
      baselineFilled: fills.map(({ baselineFilled }) => baselineFilled),
      wins: Object.fromEntries(Object.entries(fields).map(([field, fill]) => [field, fill?.wins])),
    };
  });
  const counts = { pages: "int[]", filled: "int[]", baselinePages: "int[]", baselineFilled: "int[]" };
  await tx.execute(sql`
    insert into fill_hours (domain_id, hour, fields, pages, filled, wins, baseline_pages, baseline_filled)
    select ${domainId}, to_timestamp("atMs" / 1000), fields, pages, filled, wins, "baselinePages", "baselineFilled"
    from ${rowSet("fill", rows, { atMs: "bigint", fields: "text[]", wins: "jsonb", ...counts })}
    on conflict (domain_id, hour) do update set
      fields = excluded.fields, pages = excluded.pages, filled = excluded.filled, wins = excluded.wins,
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
