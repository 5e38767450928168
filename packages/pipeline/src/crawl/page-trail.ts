import { sha256Of } from "@crawldeck/archive/digest";
import { DamagedCaptureError } from "@crawldeck/archive/errors";
import type { Entry } from "@crawldeck/core/frontier/entry";
import type { UrlOutcome } from "@crawldeck/core/frontier/outcome";
import type { Visit } from "@crawldeck/db/history/record";
import type { Hold } from "@crawldeck/fetch/body-budget";
import type { CaptureKind, HttpResponse } from "@crawldeck/model/capture";
import type { Failure } from "@crawldeck/model/failure";
import type { PageEvent } from "@crawldeck/model/page-event";
import { type Incoming, type Ingested, ingest } from "../ingest/ingest";
import type { PageAnalysis } from "../pool/analyse-page";
import { combine, type Results } from "./batch";
import { sitemapsOfHomePage } from "./discover-sitemaps";
import { digestOfInputs, memoOf, recall } from "./memo";
import type { Site } from "./site";

type Untimed<Event> = Event extends PageEvent ? Omit<Event, "at"> : never;

type Taken = HttpResponse & Pick<Incoming, "parts">;

/** A response beside the URL's last good one. `shared` is set when that is the same body, and is still whole. */
export type Compared = Pick<Incoming, "sha256" | "shared" | "recalled" | "discovery"> & { inputs?: string };

/** What one attempt on a URL leaves behind: its events and its capture. */
export class PageTrail {
  readonly visit: Visit;
  /** Once a page has been read. */
  analysis?: PageAnalysis;
  /** Those that the page came with, for its data requests. */
  setCookies: readonly string[] = [];
  /** The rules that say which parts are fetched must be those that read them. */
  rules: Site["rules"];

  constructor(
    readonly site: Site,
    readonly entry: Entry,
    at: Date,
    private readonly hold?: Hold,
  ) {
    this.rules = site.rules;
    this.visit = { url: entry.url, key: entry.key, at, events: [] };
  }

  note(event: Untimed<PageEvent>): void {
    this.visit.events.push(Object.assign(event, { at: new Date().toISOString() }));
  }

  /** A visit's data requests are one event, with the last outcome of each. */
  noteRequests(requests: { name: string; outcome: string }[]): void {
    const event = this.visit.events.find((each) => each.type === "requested");
    const isEarlier = ({ name }: { name: string }) => requests.every((each) => each.name !== name);
    if (event) event.requests = [...event.requests.filter(isEarlier), ...requests];
    else this.note({ type: "requested", requests });
  }

  /** The URL's last good body, or null when the archive no longer has it whole. */
  async takePrevious(): Promise<Uint8Array | null> {
    const stored = this.entry.previous?.body;
    if (!stored) return null;
    try {
      const read = () => this.site.services.archive.read(stored.location, stored.sha256);
      return (await (this.hold?.load(read) ?? read())).body;
    } catch (error) {
      if (error instanceof DamagedCaptureError) return null;
      throw error;
    }
  }

  /** Finds what the last visit has done already. A response that is to be read as a page comes with its `discovery`. */
  async compare({ status, headers, body, parts }: Taken, discovery?: Incoming["discovery"]): Promise<Compared> {
    const { site, entry } = this;
    const { body: stored, memo } = entry.previous ?? {};
    const sha256 = status === 304 && stored ? stored.sha256 : sha256Of(body);
    const contentType = headers["content-type"] ?? null;
    const inputs =
      discovery && digestOfInputs({ url: entry.url, sha256, contentType, parts, discovery, ...this.rules });
    if (stored?.sha256 !== sha256) return { sha256, discovery, inputs };
    const [isWhole, analysis] = await Promise.all([
      site.services.archive.isWhole(stored.location),
      inputs ? recall(site, entry, inputs) : null,
    ]);
    if (!isWhole) return { sha256, discovery, inputs };
    const recalled = analysis && memo ? { analysis, bytes: memo.bytes } : undefined;
    return { sha256, discovery, inputs, shared: stored.location, recalled };
  }

  /** Takes the response in. Its body is stored unless it is the URL's last good body again. */
  async ingest(
    kind: CaptureKind,
    response: Taken,
    compared?: Compared,
  ): Promise<Ingested & { forNextVisit: Pick<UrlOutcome, "memo" | "findings"> }> {
    const { site, entry, visit } = this;
    const { inputs, ...known } = compared ?? (await this.compare(response));
    const { rules, version: rulesVersion } = this.rules;
    const ingested = await ingest(
      { ...site.services, domain: site.domain.name, rules, rulesVersion },
      {
        ...response,
        ...known,
        url: entry.url,
        at: visit.at,
        kind,
        isImported: false,
        earlierParts: entry.previous?.body.parts,
      },
    );
    this.analysis = ingested.parsed?.analysis;
    Object.assign(visit, {
      capture: ingested.capture,
      observed: ingested.observed,
      title: ingested.parsed?.analysis.title,
    }).events.push(...ingested.events);
    if (!inputs || !this.analysis) return { ...ingested, forNextVisit: {} };
    const [atMs, earlier] = [visit.at.getTime(), known.recalled && entry.previous?.memo];
    const forNextVisit = earlier
      ? { memo: { ...earlier, atMs } }
      : memoOf(entry, this.analysis, { atMs, inputs, bytes: ingested.capture.bytes, sha256: known.sha256 });
    return { ...ingested, forNextVisit };
  }

  /** Makes the URL a dead letter. A guessed sitemap that is not there is no failure. */
  giveUp({ cause, message }: Failure): Results {
    const { key, kind } = this.entry;
    if (kind === "guess") return { outcomes: [{ key, state: "gone" }] };
    this.note({ type: "failed", cause, message, retryAt: null });
    const dead: Results = { outcomes: [{ key, state: "dead", cause, detail: message }], counts: { failed: 1 } };
    return combine(dead, sitemapsOfHomePage(this.site, this.entry));
  }
}
