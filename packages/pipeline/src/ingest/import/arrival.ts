import { type CanonicalUrl, canonicalize } from "@crawldeck/core/url/canonicalize";
import { urlKey } from "@crawldeck/core/url/url-key";
import type { CaptureId, StoredCapture } from "@crawldeck/db/captures/stored-capture";
import type { Domain } from "@crawldeck/db/domains/find";
import { SAME_INSTANT_MS } from "@crawldeck/db/import/find-neighbours";
import type { Classified } from "./classify";

/** A response on its way in, under its canonical URL. */
export interface Arrival extends CaptureId, Classified {
  url: CanonicalUrl;
  /** Its place in its batch. */
  index: number;
}

/** Null for a redirect to another spelling of the same page, which says nothing about that page. */
export function arrivalOf(response: Classified, index: number, { urlRules }: Domain): Arrival | null {
  const { capture, target } = response;
  const url = canonicalize(capture.url, urlRules);
  if (url === null || (target !== null && canonicalize(target, urlRules) === url)) return null;
  return { ...response, url, key: urlKey(url), at: capture.fetchedAt, index };
}

/**
 * Leaves out what is stored already. WARC 1.0 dates are whole seconds, so an error and its retry can share
 * one: a different response takes the next free millisecond, where a second import finds it again.
 */
export function withoutKnown(arrivals: readonly Arrival[], stored: readonly StoredCapture[]): Arrival[] {
  const taken = new Map(stored.map(({ key, at, kind, body }) => [`${key} ${+at}`, `${kind} ${body.sha256}`]));
  return arrivals.flatMap((arrival) => {
    const content = `${arrival.kind} ${arrival.sha256}`;
    for (let ms = +arrival.at; ms < +arrival.at + SAME_INSTANT_MS; ms++) {
      const there = taken.get(`${arrival.key} ${ms}`);
      if (there === content) break;
      if (there !== undefined) continue;
      taken.set(`${arrival.key} ${ms}`, content);
      return [{ ...arrival, at: new Date(ms) }];
    }
    return [];
  });
}
