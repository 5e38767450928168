import { appendParts } from "@crawldeck/archive/parts";
import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import type { Visit } from "@crawldeck/db/history/record";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import type { CaptureKind, HttpResponse, Part, StoredBody, StoredPart } from "@crawldeck/model/capture";
import type { Failure } from "@crawldeck/model/failure";
import { InputError } from "@crawldeck/model/input-error";
import type { PageEvent } from "@crawldeck/model/page-event";
import { filledFields, type Observed } from "@crawldeck/model/product";
import type { AnalysisInput, PageAnalysis } from "../pool/analyse-page";
import type { Services } from "../services";
import { observe, observedIn, type VersionedRules } from "./observe";

/** A response on its way in. After a 304 it holds the earlier content type, and that body unless it is `recalled`. */
export interface Incoming extends HttpResponse {
  url: CanonicalUrl;
  at: Date;
  kind: CaptureKind;
  sha256: string;
  isImported: boolean;
  /** Where an equal body is stored already, or is about to be. */
  shared?: StoredBody["location"] | Promise<StoredBody["location"]>;
  parts?: readonly Part[];
  /** Stored parts that these may be equal to. */
  earlierParts?: readonly StoredPart[];
  discovery?: AnalysisInput["discovery"];
  /** What the `shared` body is known to yield, with these parts and rules. */
  recalled?: { analysis: PageAnalysis; bytes: number };
}

export interface Ingested extends Pick<Visit, "events" | "observed"> {
  capture: NonNullable<Visit["capture"]>;
  /** Its body and all its parts were stored already. */
  isReused: boolean;
  /** For a page: what was read, or why nothing could be. */
  parsed?: Read;
  failure?: Failure;
}

/** A page that was recalled was parsed nowhere. */
type Read = Awaited<ReturnType<typeof observe>> | { observed: Observed; analysis: PageAnalysis; where: null };

type Door = Pick<Services, "archive" | "pool"> & VersionedRules & { domain: string };

/** The one door for a capture, whoever fetched it: it is archived, and extracted if it is a page. */
export async function ingest(door: Door, incoming: Incoming): Promise<Ingested> {
  const { url, at: fetchedAt, kind, status, headers, body, sha256, shared, isImported } = incoming;
  const contentType = headers["content-type"]?.replaceAll("\0", "") ?? null;
  const { domain } = door;
  const earlier = incoming.earlierParts ?? [];
  const [parts, location, read] = await Promise.all([
    appendParts(door.archive, { domain, fetchedAt, earlier }, incoming.parts ?? []),
    shared ?? door.archive.append(door.domain, { url, fetchedAt, status, headers, body }, sha256),
    kind === "page" ? readPage(door, incoming, contentType) : null,
  ]);
  const stored = { location, sha256, contentType, ...(parts.length > 0 && { parts }) };
  const capture = { kind, status, bytes: incoming.recalled?.bytes ?? body.length, body: stored, isImported };
  const isReused = shared !== undefined && parts.every((part) => earlier.some((old) => old.location === part.location));
  const at = (isImported ? fetchedAt : new Date()).toISOString();
  const events: PageEvent[] = [{ type: "archived", at, sha256, isReused }];
  if (read === null) return { capture, isReused, events };
  if ("cause" in read) return { capture, isReused, events, failure: read };

  const { observed, analysis } = read;
  const { product, extractorVersion, rulesVersion } = observed;
  events.push(
    read.where === null
      ? { type: "unchanged", at }
      : {
          type: "parsed",
          at,
          where: read.where,
          encoding: analysis.encoding,
          links: analysis.links.length,
          durationMs: Math.round(read.durationMs),
        },
    {
      type: "extracted",
      at,
      isProduct: product !== null,
      filled: filledFields(product),
      extractorVersion,
      rulesVersion,
    },
  );
  return { capture, isReused, events, observed, parsed: read };
}

async function readPage(door: Door, incoming: Incoming, contentType: string | null): Promise<Read | Failure> {
  const { url, at, body, parts, discovery, recalled } = incoming;
  if (recalled)
    return { observed: observedIn(recalled.analysis, door.rulesVersion), analysis: recalled.analysis, where: null };
  if (body.length > MAX_PAGE_BYTES)
    return { cause: "too-large", message: "The page is larger than 16 MB" } satisfies Failure;
  return observe(
    door.pool,
    { url, fetchedAt: at, body, contentType, parts, discovery, isAsSupplied: true },
    door,
  ).catch((error): Failure => {
    if (error instanceof InputError) return { cause: "parse", message: error.message };
    throw error;
  });
}

/** Call it before the transaction that records these visits: a capture is durable before the row that points at it. */
export async function prepareToRecord(
  { db, archive }: Pick<Services, "db" | "archive">,
  domain: string,
  visits: readonly Visit[],
) {
  if (visits.length === 0) return;
  const bodies = visits.flatMap(({ capture }) => (capture ? [capture.body, ...(capture.body.parts ?? [])] : []));
  const locations = bodies.map(({ location }) => location);
  await Promise.all([
    archive.sync(domain, locations),
    ensurePartitions(
      db,
      visits.map(({ at }) => at),
    ),
  ]);
}
