import type { Db } from "@crawldeck/db/connect";
import { requireDomain } from "@crawldeck/db/domains/find";
import { createReplay, type ReplayRequest } from "@crawldeck/db/replays/create";
import { endReplay } from "@crawldeck/db/replays/end";
import { type Replay, requireReplay } from "@crawldeck/db/replays/find";
import { listReplayPages } from "@crawldeck/db/replays/list-pages";
import { findKeptSpan } from "@crawldeck/db/retention/kept-span";
import { countOf } from "@crawldeck/model/count-of";
import { InputError } from "@crawldeck/model/input-error";
import { runReplay } from "@crawldeck/pipeline/replay/run-replay";
import type { Services } from "@crawldeck/pipeline/services";
import { auditedCommand } from "../access/record-command";
import { printable } from "../output";
import { progressLine } from "../progress-line";
import { userName } from "../settings";

const NAMED_UNREADABLE = 100;

/** Runs a replay in this process. Ctrl-C cancels it. */
export async function replayNow(
  services: Services,
  { domain: name, ...request }: Pick<ReplayRequest, "scope" | "rules"> & { domain: string },
  signal: AbortSignal,
): Promise<Replay> {
  const { db } = services;
  const domain = await requireDomain(db, name);
  const id = await auditedCommand(
    db,
    (id: number) => ({ action: "replays.start", target: domain.name, details: { id, scope: request.scope } }),
    (tx) => createReplay(tx, domain, { ...request, author: userName(), isAttended: true }),
  );
  const progress = progressLine();
  await runReplay(services, id, {
    signal,
    onProgress: ({ pages, differing, total }) =>
      progress.show(`${pages} of ${countOf(total, "page")}, ${differing} differ`),
  });
  progress.clear();
  if (signal.aborted) await endReplay(db, id, "cancelled");
  const replay = await requireReplay(db, id);
  if (replay.state !== "done")
    throw new InputError(`Replay ${id} was cancelled after ${countOf(replay.pages, "page")}.`);

  if (replay.total === 0) {
    const kept = await findKeptSpan(db, domain.id);
    const holds = kept ? `captures from ${kept.from} to ${kept.to}` : "no captures";
    console.error(`No archived page matches. The archive has ${holds} for ${domain.name}.`);
  }
  return replay;
}

/** Names on standard error what the replay could not read, and then throws. Call it once the result is printed. */
export async function requireWholeReplay(db: Db, { id, pages, unreadable }: Replay): Promise<void> {
  if (unreadable === 0) return;
  const { rows } = await listReplayPages(db, id, { change: "unreadable", limit: NAMED_UNREADABLE, offset: 0 });
  for (const { url, at, error } of rows) console.error(printable(`Left out ${url} at ${at}. ${error}`));
  if (unreadable > rows.length) console.error(`And ${unreadable - rows.length} more, which the dashboard lists.`);
  throw new InputError(
    `Replay ${id} is incomplete: ${unreadable.toLocaleString("en")} of ${countOf(pages + unreadable, "capture")} could not be read.`,
  );
}
