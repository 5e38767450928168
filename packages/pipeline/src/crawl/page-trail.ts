import { sha256Of } from "@crawldeck/archive/digest";
import { DamagedCaptureError } from "@crawldeck/archive/errors";
import type { Entry } from "@crawldeck/core/frontier/entry";
import type { Visit } from "@crawldeck/db/history/record";
import type { Hold } from "@crawldeck/fetch/body-budget";
import type { CaptureKind, StoredBody } from "@crawldeck/model/capture";
import type { Failure } from "@crawldeck/model/failure";
import type { PageEvent } from "@crawldeck/model/page-event";
import { combine, type Results } from "./batch";
import { sitemapsOfHomePage } from "./discover-sitemaps";
import type { Response } from "./request";
import type { Site } from "./site";

type Untimed<Event> = Event extends PageEvent ? Omit<Event, "at"> : never;

/** What one attempt on a URL leaves behind: its events and its capture. */
export class PageTrail {
  readonly visit: Visit;

  constructor(
    readonly site: Site,
    readonly entry: Entry,
    at: Date,
    private readonly hold?: Hold,
  ) {
    this.visit = { url: entry.url, key: entry.key, at, events: [] };
  }

  note(event: Untimed<PageEvent>): void {
    this.visit.events.push(Object.assign(event, { at: new Date().toISOString() }));
  }

  /** The URL's last good body, or null when the archive no longer has it whole. */
  takePrevious(): Promise<Uint8Array | null> {
    return this.readPrevious(this.hold);
  }

  private async readPrevious(hold?: Hold): Promise<Uint8Array | null> {
    const stored = this.entry.previous?.body;
    if (!stored) return null;
    try {
      const read = () => this.site.services.archive.read(stored.location, stored.sha256);
      return (await (hold?.load(read) ?? read())).body;
    } catch (error) {
      if (error instanceof DamagedCaptureError) return null;
      throw error;
    }
  }

  /** Stores the response, unless it is the URL's last good body again. `body` is that earlier body after a 304. */
  async archive(kind: CaptureKind, { status, headers }: Response, body: Uint8Array): Promise<StoredBody> {
    const { site, entry, visit } = this;
    const previous = entry.previous?.body;
    const sha256 = status === 304 && previous ? previous.sha256 : sha256Of(body);
    const isReused = previous?.sha256 === sha256 && (status === 304 || (await this.readPrevious()) !== null);
    const capture = { url: entry.url, fetchedAt: visit.at, status, headers, body };
    const location = isReused
      ? previous.location
      : await site.services.archive.append(site.domain.name, capture, sha256);
    const stored = {
      location,
      sha256,
      contentType: (status === 304 ? previous?.contentType : headers["content-type"]) ?? null,
    };
    visit.capture = { kind, status, bytes: body.length, body: stored, isImported: false };
    this.note({ type: "archived", sha256, isReused });
    return stored;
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
