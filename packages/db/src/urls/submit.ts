import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { InputError, NotFoundError } from "@crawldeck/model/input-error";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import { listDomainStatus } from "../domains/list-status";
import { backlog } from "../schema/frontier";
import { refetchUrls } from "./refetch";

export type Submission = { kind: "queued" } | { kind: "full"; domain: string; room: number; waitMs: number };

/**
 * Queues all of the URLs, by their domains' ids, or none. The backlog takes whatever it is given, so the URLs
 * that wait there count toward the cap. Run it in a transaction.
 */
export async function submitUrls(tx: Db, urls: ReadonlyMap<number, readonly CanonicalUrl[]>): Promise<Submission> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('crawldeck submissions'))`);
  // Counted before the depths are read, so that a URL that a turn moves meanwhile is never missed by both.
  const waiting = new Map<number, number>();
  for (const id of urls.keys()) {
    waiting.set(id, await tx.$count(backlog, and(eq(backlog.domainId, id), eq(backlog.source, "url"))));
  }
  const statuses = await listDomainStatus(tx, [...urls.keys()]);
  if (statuses.length < urls.size) throw new NotFoundError("That domain has been removed.");

  for (const { id, domain, queue, state, rate, rateShare } of statuses) {
    const count = urls.get(id)?.length ?? 0;
    if (count > queue.cap) {
      throw new InputError(
        `The queue of ${domain} holds ${queue.cap} URLs at most. Send fewer than ${count} at a time.`,
      );
    }
    const room = queue.cap - queue.depth - (waiting.get(id) ?? 0);
    if (count <= room) continue;
    const heldMs = "untilMs" in state ? Math.max(0, state.untilMs - Date.now()) : 0;
    return {
      kind: "full",
      domain,
      room: Math.max(0, room),
      waitMs: heldMs + ((count - room) / (rate * rateShare)) * 1000,
    };
  }
  for (const [id, own] of urls) await refetchUrls(tx, id, own);
  return { kind: "queued" };
}
