import { DamagedCaptureError } from "@crawldeck/archive/errors";
import { readWhole } from "@crawldeck/archive/parts";
import type { StoredCapture } from "@crawldeck/db/captures/stored-capture";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import type { Visit } from "@crawldeck/db/history/record";
import { recordVisits } from "@crawldeck/db/history/record";
import { findNeighbours } from "@crawldeck/db/import/find-neighbours";
import { holdImportedDays } from "@crawldeck/db/import/hold-days";
import { retentionLock } from "@crawldeck/db/retention/lock";
import { findRules } from "@crawldeck/db/rules/find";
import type { StoredBody } from "@crawldeck/model/capture";
import { dayOf } from "@crawldeck/model/day";
import type { FailureCause } from "@crawldeck/model/failure";
import type { PageEvent } from "@crawldeck/model/page-event";
import { publish } from "../../publish/publish";
import type { Services } from "../../services";
import { type Ingested, ingest, prepareToRecord } from "../ingest";
import { type Arrival, arrivalOf, withoutKnown } from "./arrival";
import type { Classified } from "./classify";

export type ImportServices = Pick<Services, "db" | "archive" | "pool">;

/** What became of a response: a new visit, or nothing because it was there before or says nothing about its page. */
export type Outcome = Visit | "known" | "skipped";

/**
 * Archives, extracts and records one domain's responses, and returns the outcome of each. Batches may run side by
 * side, in any process. `onRecorded` joins the transaction, under the catalogue's lock.
 */
export async function importBatch(
  services: ImportServices,
  domain: Domain,
  responses: readonly Classified[],
  onRecorded?: OnRecorded,
): Promise<Outcome[]> {
  const outcomes = responses.map((): Outcome => "skipped");
  let arrivals = responses.flatMap((response, index) => arrivalOf(response, index, domain) ?? []);
  for (const { index } of arrivals) outcomes[index] = "known";
  while (arrivals.length > 0) {
    const tried = await recordFresh(services, domain, arrivals, onRecorded);
    for (const [index, visit] of tried) if (visit) outcomes[index] = visit;
    // Another batch took their moment. The next round tells a retry from a different response.
    arrivals = arrivals.filter(({ index }) => tried.get(index) === null);
  }
  return outcomes;
}

type OnRecorded = (tx: Db, added: readonly Visit[]) => Promise<void>;

/** The visit of each arrival that looked new, by its index, or null where it could not be recorded. */
async function recordFresh(
  { db, archive, pool }: ImportServices,
  domain: Domain,
  arrivals: readonly Arrival[],
  onRecorded?: OnRecorded,
): Promise<Map<number, Visit | null>> {
  const { name } = domain;
  // Also the days of known captures, or retention could remove what this import reports as being there.
  const days = arrivals.map(({ at }) => dayOf(at));
  await holdImportedDays(db, domain.id, days);
  const wanted = arrivals.map(({ key, at, sha256 }) => ({ key, at, sha256 }));
  const stored = await findNeighbours(db, domain.id, wanted);
  const fresh = withoutKnown(arrivals, stored);
  if (fresh.length === 0) return new Map();

  const { rulesVersion } = domain;
  const door = { archive, pool, domain: name, rulesVersion, rules: await findRules(db, domain.id, rulesVersion) };
  async function record(shared: readonly StoredCapture[]) {
    const bodies = new Map<string, Location | Promise<Location>>(
      shared.map(({ kind, status, body }) => [identityOf(kind, status, body), body.location]),
    );
    const visits = await Promise.all(
      fresh.map(async (arrival) => {
        const { kind, url, at, sha256, capture } = arrival;
        const id = identityOf(kind, capture.status, { sha256, contentType: capture.headers["content-type"] ?? null });
        // A redirect's meaning is in its headers, so its body is never shared.
        const earlier = kind === "redirect" ? undefined : bodies.get(id);
        const earlierParts =
          capture.parts && shared.flatMap(({ key, body }) => (key === arrival.key && body.parts) || []);
        const incoming = { ...capture, url, at, kind, sha256, isImported: true, shared: earlier, earlierParts };
        const ingesting = ingest(door, incoming);
        const location = ingesting.then((ingested) => ingested.capture.body.location);
        if (!earlier) bodies.set(id, location);
        return visitOf(arrival, (await Promise.all([ingesting, location]))[0]);
      }),
    );
    await prepareToRecord({ db, archive }, name, visits);
    return db.transaction(async (tx) => {
      // A body that can be read under this lock stays, since retention then finds the rows that share it.
      await tx.execute(retentionLock("shared"));
      await Promise.all(shared.map(({ body }) => readWhole(archive, body)));
      const added = await recordVisits(tx, domain.id, visits);
      await publish(tx, domain, { visits: added });
      if (added.length > 0) await onRecorded?.(tx, added);
      const isAdded = new Set(added);
      return new Map(visits.map((visit, at) => [fresh[at]?.index ?? at, isAdded.has(visit) ? visit : null]));
    });
  }
  const digests = new Set(fresh.map(({ sha256 }) => sha256));
  return record(stored.filter(({ body }) => digests.has(body.sha256))).catch((error) => {
    if (error instanceof DamagedCaptureError) return record([]);
    throw error;
  });
}

type Location = StoredBody["location"];

function identityOf(kind: string, status: number, { sha256, contentType }: Omit<StoredBody, "location">): string {
  return `${kind} ${status === 304 ? 200 : status} ${sha256} ${contentType}`;
}

function visitOf(arrival: Arrival, { capture, observed, events, failure, parsed }: Ingested): Visit {
  const { url, key, at } = arrival;
  const time = at.toISOString();
  const imported: PageEvent = { type: "imported", at: time, status: capture.status, bytes: capture.bytes };
  const ending: PageEvent[] = failure
    ? [{ type: "failed", at: time, ...failure, retryAt: null }]
    : endingOf(arrival, time);
  const { title, isUnparsed } = parsed?.analysis ?? {};
  return { url, key, at, capture, observed, title, isUnparsed, events: [imported, ...events, ...ending] };
}

/** What a crawl would have noted of a response that is no page. */
function endingOf({ kind, target, capture: { status } }: Arrival, at: string): PageEvent[] {
  if (kind === "page") return [];
  if (target !== null) return [{ type: "redirected", at, to: target }];
  if (kind === "gone") return [{ type: "gone", at, status }];
  const refusal: FailureCause = status === 429 ? "throttled" : "blocked";
  const cause = kind === "blocked" ? refusal : status >= 500 ? "server-error" : "client-error";
  const message = cause === "blocked" ? `A block page, with HTTP ${status}` : `HTTP ${status}`;
  return [{ type: "failed", at, cause, message, retryAt: null }];
}
