import { DamagedCaptureError } from "@crawldeck/archive/errors";
import type { Archive } from "@crawldeck/archive/open-archive";
import type { StoredCapture } from "@crawldeck/db/captures/stored-capture";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { recordVisits } from "@crawldeck/db/history/record";
import { catchUpProducts } from "@crawldeck/db/import/catch-up-products";
import { findNeighbours } from "@crawldeck/db/import/find-neighbours";
import { holdImportedDays } from "@crawldeck/db/import/hold-days";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { mergeTwinProducts } from "@crawldeck/db/products/merge-twins";
import { retentionLock } from "@crawldeck/db/retention/lock";
import { findRules } from "@crawldeck/db/rules/find";
import type { StoredBody } from "@crawldeck/model/capture";
import { dayOf } from "@crawldeck/model/day";
import type { Services } from "../../services";
import { type Arrival, arrivalOf, type Classified, withoutKnown } from "./arrival";
import type { ImportReport } from "./import-report";
import { type Archived, visitOf } from "./visit-of";

/** Archives, extracts and records one domain's responses, all or none, and adds them to the report. */
export async function importBatch(
  { db, archive, pool }: Services,
  name: string,
  responses: readonly Classified[],
  report: ImportReport,
): Promise<void> {
  const domain = await ensureDomain(db, name);
  if (!report.domainIds.includes(domain.id)) report.domainIds.push(domain.id);
  const arrivals = responses.flatMap((response) => arrivalOf(response, domain) ?? []);
  report.skipped += responses.length - arrivals.length;
  if (arrivals.length === 0) return;
  // Also the days of known captures, or retention could remove what this import reports as being there.
  const days = arrivals.map(({ at }) => dayOf(at));
  await holdImportedDays(db, domain.id, days);
  const wanted = arrivals.map(({ key, at, sha256 }) => ({ key, at, sha256 }));
  const stored = await findNeighbours(db, domain.id, wanted);
  const fresh = withoutKnown(arrivals, stored);
  report.known += arrivals.length - fresh.length;
  if (fresh.length === 0) return;

  const times = fresh.map(({ at }) => at);
  await ensurePartitions(db, times);
  const { rulesVersion } = domain;
  const extractor = { pool, rulesVersion, rules: await findRules(db, domain.id, rulesVersion) };
  async function record(shared: readonly StoredCapture[]) {
    const store = bodyStore(archive, name, shared);
    const visits = await Promise.all(fresh.map((arrival) => visitOf(arrival, store(arrival), extractor)));
    await archive.sync(
      name,
      visits.flatMap(({ capture }) => capture?.body.location ?? []),
    );
    return db.transaction(async (tx) => {
      // A body that can be read under this lock stays, since retention then finds the rows that share it.
      await tx.execute(retentionLock("shared"));
      await Promise.all(shared.map(({ body }) => archive.read(body.location, body.sha256)));
      const added = await recordVisits(tx, domain.id, visits);
      await catchUpProducts(tx, domain.id, added);
      await mergeTwinProducts(
        tx,
        domain.id,
        added.map(({ key }) => key),
      );
      return added;
    });
  }
  const digests = new Set(fresh.map(({ sha256 }) => sha256));
  const recorded = await record(stored.filter(({ body }) => digests.has(body.sha256))).catch((error) => {
    if (error instanceof DamagedCaptureError) return record([]);
    throw error;
  });

  report.known += fresh.length - recorded.length;
  for (const { at, observed, events } of recorded) {
    report.imported += 1;
    if (observed) report.pages += 1;
    if (events.some((event) => event.type === "failed" && event.cause === "parse")) report.unextracted += 1;
    if (events.some((event) => event.type === "archived" && event.isReused)) report.reused += 1;
    if (report.oldestDay === null || dayOf(at) < report.oldestDay) report.oldestDay = dayOf(at);
  }
}

/** Appends a body unless an equal one is at hand. A redirect's meaning is in its headers, so it is never shared. */
function bodyStore(archive: Archive, domain: string, stored: readonly StoredCapture[]) {
  const identity = (kind: string, status: number, { sha256, contentType }: Omit<StoredBody, "location">) =>
    `${kind} ${status === 304 ? 200 : status} ${sha256} ${contentType}`;
  const bodies = new Map<string, StoredBody | Promise<StoredBody>>(
    stored.map(({ kind, status, body }) => [identity(kind, status, body), body]),
  );
  return async ({ kind, url, at, sha256, capture }: Arrival): Promise<Archived> => {
    const facts = { sha256, contentType: capture.headers["content-type"]?.replaceAll("\0", "") ?? null };
    const id = identity(kind, capture.status, facts);
    const earlier = kind === "redirect" ? undefined : bodies.get(id);
    const body =
      earlier ??
      archive.append(domain, { ...capture, url, fetchedAt: at }, sha256).then((location) => ({ location, ...facts }));
    bodies.set(id, body);
    return { body: await body, isReused: earlier !== undefined };
  };
}
