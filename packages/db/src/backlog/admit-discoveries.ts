import type { Deferral, Discovery } from "@crawldeck/core/frontier/outcome";
import { urlKey } from "@crawldeck/core/url/url-key";
import type { Counts } from "@crawldeck/model/counters";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../connect";
import type { Domain } from "../domains/find";
import { admitUrls } from "../frontier/admit";
import { backlog } from "../schema/frontier";
import { deferUrls } from "./defer";
import { listBacklog } from "./list";

export interface Admission {
  counts: Counts & { added: number };
  firstSeen: number;
  /** For each backlog row that was offered, how many of its found are dealt with. */
  taken: Map<number, number>;
}

const MAX_WAITING_URLS = 2000;

/** Admits the backlog's single URLs, then the discoveries. Whatever finds no room stays in the backlog, or goes there. */
export async function admitDiscoveries(
  tx: Db,
  domain: Domain,
  discoveries: readonly Discovery[],
  room: number,
): Promise<Admission> {
  const redirects = discoveries.filter((offer) => offer.from === "urls");
  const ordered = [
    ...redirects,
    ...(await waitingUrls(tx, domain.id, room)),
    ...discoveries.filter((offer) => offer.from !== "urls"),
  ];
  const plan = await admitUrls(
    tx,
    domain,
    ordered.map((offer) => offer.found),
    room,
  );

  const counts = {
    added: plan.admitted.length,
    avoided: plan.avoided,
    overLimit: plan.overLimit,
    shed: 0,
    deferred: 0,
  };
  const taken = new Map<number, number>();
  const finished: number[] = [];
  const deferrals: (Deferral & { remaining?: number })[] = [];
  for (const [index, offer] of ordered.entries()) {
    const { taken: count = 0, left = [] } = plan.outcomes[index] ?? {};
    if (offer.from === "urls") {
      deferrals.push(
        ...left.map(({ url, kind, followsLinks, depth }) => ({
          source: "url" as const,
          url,
          kind,
          followsLinks,
          depth,
        })),
      );
    } else if (offer.from === "page") {
      if (left.length > 0) deferrals.push({ ...offer.page, remaining: left.length });
      counts.shed += left.length;
    } else {
      taken.set(offer.id, count);
      const cursor = offer.cursorAfter(count);
      if (cursor === null) finished.push(offer.id);
      else if (offer.remaining !== null)
        counts.deferred += await advance(tx, offer.id, cursor, offer.remaining - count, left.length > 0);
    }
  }
  if (finished.length > 0) await tx.delete(backlog).where(sql`${backlog.id} = any(${sql.param(finished)}::bigint[])`);
  await deferUrls(tx, domain.id, deferrals);
  return { counts, firstSeen: plan.firstSeen, taken };
}

async function waitingUrls(tx: Db, domainId: number, room: number): Promise<Discovery[]> {
  const rows = room === 0 ? [] : await listBacklog(tx, domainId, "url", Math.min(room, MAX_WAITING_URLS));
  return rows.map(({ id, url, kind, followsLinks, depth, isForced }) => ({
    from: "backlog",
    id,
    found: [{ url, key: urlKey(url), kind, followsLinks, depth, isForced }],
    cursorAfter: (taken) => (taken === 1 ? null : 0),
    remaining: null,
  }));
}

/** Returns how many URLs count as deferred now: those of a row that meets a full frontier for the first time. */
async function advance(tx: Db, id: number, cursor: number, remaining: number, isStopped: boolean): Promise<number> {
  const [before] = await tx.select({ isCounted: backlog.isCounted }).from(backlog).where(eq(backlog.id, id));
  await tx
    .update(backlog)
    .set({ cursor, remaining, isCounted: before?.isCounted || isStopped })
    .where(eq(backlog.id, id));
  return isStopped && !before?.isCounted ? remaining : 0;
}
