import type { Deferral, Discovery } from "@crawldeck/core/frontier/outcome";
import type { Seen } from "@crawldeck/core/frontier/plan-admission";
import { MAX_ALIAS_HOPS, planAdmission } from "@crawldeck/core/frontier/plan-admission";
import type { UrlKey } from "@crawldeck/core/url/url-key";
import { urlKey } from "@crawldeck/core/url/url-key";
import { advanceBacklog, removeFromBacklog } from "@crawldeck/db/backlog/advance";
import { deferUrls } from "@crawldeck/db/backlog/defer";
import { listBacklog } from "@crawldeck/db/backlog/list";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { readSeen, saveAdmission } from "@crawldeck/db/frontier/admit";
import type { Counts } from "@crawldeck/model/counters";

export interface Admission {
  counts: Counts & { added: number };
  firstSeen: number;
  /** Whether the seen-set held a discovered URL before. */
  wasKnown(key: UrlKey): boolean;
  /** For each backlog row that was offered, how many of its URLs are dealt with. */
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
  const redirects = discoveries.filter((discovery) => discovery.from === "urls");
  const ordered = [
    ...redirects,
    ...(await waitingUrls(tx, domain.id, room)),
    ...discoveries.filter((discovery) => discovery.from !== "urls"),
  ];
  const found = ordered.map((discovery) => discovery.found);
  const seen = await lookUp(
    tx,
    domain.id,
    found.flat().map(({ key }) => key),
  );
  const urlRoom = domain.settings.maxUrls - domain.knownUrls;
  const plan = planAdmission(found, seen, { pass: domain.pass, queue: room, urls: urlRoom, nowMs: Date.now() });
  const listed = found.flatMap((urls, index) =>
    urls.slice(0, plan.outcomes[index]?.taken).filter(({ isListed }) => isListed),
  );
  await saveAdmission(tx, domain, plan, new Set(listed.map(({ key }) => key)));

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
  for (const [index, discovery] of ordered.entries()) {
    const { taken: count = 0, left = [] } = plan.outcomes[index] ?? {};
    if (discovery.from === "urls") {
      deferrals.push(
        ...left.map(({ url, kind, followsLinks, depth }) => ({
          source: "url" as const,
          url,
          kind,
          followsLinks,
          depth,
        })),
      );
    } else if (discovery.from === "page") {
      if (left.length > 0) deferrals.push({ ...discovery.page, remaining: left.length });
      counts.shed += left.length;
    } else {
      taken.set(discovery.id, count);
      const cursor = discovery.cursorAfter(count);
      if (cursor === null) finished.push(discovery.id);
      else if (discovery.remaining !== null)
        counts.deferred += await advanceBacklog(tx, discovery.id, cursor, discovery.remaining - count, left.length > 0);
    }
  }
  if (finished.length > 0) await removeFromBacklog(tx, finished);
  await deferUrls(tx, domain.id, deferrals);
  return { counts, firstSeen: plan.firstSeen, wasKnown: (key) => seen.has(key), taken };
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

/** What the seen-set knows of these URLs, and of those that they are aliases of. */
async function lookUp(tx: Db, domainId: number, keys: UrlKey[]): Promise<Map<UrlKey, Seen>> {
  const seen = new Map<UrlKey, Seen>();
  let wanted = [...new Set(keys)];
  for (let hops = 0; hops <= MAX_ALIAS_HOPS && wanted.length > 0; hops++) {
    const rows = await readSeen(tx, domainId, wanted);
    for (const row of rows) seen.set(row.key, row);
    wanted = rows.flatMap(({ aliasOf }) => (aliasOf && !seen.has(aliasOf) ? [aliasOf] : []));
  }
  return seen;
}
