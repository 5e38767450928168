import type { Replay } from "@crawldeck/db/replays/find";

/** A replay as the dashboard and `replay --json` show it. */
export function describeReplay(replay: Replay) {
  const { domain, scope, state, total, pages, differing, unreadable, fields, rulesVersion, isDraft, author } = replay;
  const { backfill } = replay;
  return {
    id: String(replay.id),
    ...{ domain, ...scope, state, total, pages, differing, unreadable, fields, rulesVersion, isDraft, author },
    createdAt: replay.createdAt.toISOString(),
    backfill: backfill && {
      state: backfill.state,
      written: backfill.written,
      skipped: backfill.skipped,
      author: backfill.author,
      error: backfill.error,
      finishedAt: backfill.finishedAt?.toISOString() ?? null,
    },
  };
}
