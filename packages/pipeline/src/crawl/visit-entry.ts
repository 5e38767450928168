import type { Entry } from "@crawldeck/core/frontier/entry";
import type { Ticket } from "@crawldeck/core/politeness/governor";
import type { Verdict } from "@crawldeck/core/response/classify-response";
import { MAX_PAGE_BYTES, MAX_SITEMAP_BYTES } from "@crawldeck/core/response/limits";
import { copyAfterAnswer } from "@crawldeck/core/robots/robots-copy";
import { FIRST_GUESS } from "@crawldeck/core/sitemap/usual-addresses";
import { domainOf } from "@crawldeck/core/url/domain-of";
import type { Hold } from "@crawldeck/fetch/body-budget";
import { combine, type Results } from "./batch";
import { requestEntry } from "./cookies/request-entry";
import { guessFurther, sitemapsOfHomePage } from "./discover-sitemaps";
import { followRedirect } from "./follow-redirect";
import { learnFromPage } from "./learn-from-page";
import { PageTrail } from "./page-trail";
import { readContent } from "./read-content";
import type { Reply } from "./request";
import { isOwnFault, retryOrGiveUp } from "./retry-or-give-up";
import type { Site } from "./site";
import { putOff } from "./skip-entry";

const PLAIN_REFUSALS = ["status-403", "access-denied"];

/** Fetches one entry and says what becomes of it. `onReply` is called when its slot is free again. */
export async function visitEntry(site: Site, entry: Entry, ticket: Ticket, onReply: () => void): Promise<Results> {
  const { results, trail } = await site.services.pool.holding((hold) => visit(site, entry, ticket, onReply, hold));
  // With the page's body let go, since a comparison needs room for others.
  return trail ? combine(results, await learnFromPage(trail)) : results;
}

async function visit(site: Site, entry: Entry, ticket: Ticket, onReply: () => void, hold: Hold) {
  const url = entry.requestUrl ?? entry.url;
  let isChallenged = false;
  const { cookies } = site;
  const [spoilings, hasSession, wasApart] = [
    cookies.spoilings,
    cookies.jarFor(entry).length > 0,
    cookies.keepsApart(entry),
  ];
  const reply = await requestEntry(site, entry, ticket, {
    url,
    sink: hold,
    maxBytes: entry.kind === "page" ? MAX_PAGE_BYTES : MAX_SITEMAP_BYTES,
    etag: entry.previous?.etag,
    lastModified: entry.previous?.lastModified,
    isOwnFault: isOwnFault(site, entry),
    classify(verdict) {
      isChallenged = verdict.kind === "blocked" && !PLAIN_REFUSALS.includes(verdict.marker);
      return entry.kind === "guess" && isAbsence(entry, verdict) ? { kind: "gone" } : verdict;
    },
  });
  onReply();
  if (reply.kind === "cancelled")
    return { results: site.signal.aborted ? reply.results : combine(reply.results, putOff(entry, 0)) };

  const trail = new PageTrail(site, entry, reply.at, hold);
  if (reply.response) {
    const { status, body, latencyMs } = reply.response;
    trail.note({ type: "fetched", status, bytes: body.length, latencyMs });
  }
  const outcome = await (reply.kind === "failed" ? retryOrGiveUp(trail, reply) : takeAnswer(trail, reply));
  // Another page has cast doubt on the session meanwhile, or this one was wrongly kept from it.
  const isAmiss = hasSession ? cookies.spoilings !== spoilings : wasApart && !cookies.keepsApart(entry);
  const product = trail.analysis?.product;
  if (product && (isAmiss || (hasSession && cookies.doubtsCurrency(entry, product.currency))))
    return { results: combine(reply.results, putOff(entry, 0)) };
  const host = domainOf(entry.url);
  const robots = reply.kind === "answered" ? copyAfterAnswer(site.robots.get(host), url, reply) : null;
  const guesses = isChallenged ? {} : guessFurther(site, entry, outcome.outcomes?.[0]);
  const results = combine(reply.results, outcome, guesses, robots ? site.keepRobots(host, robots) : {}, {
    visits: [trail.visit],
  });
  return { results, trail };
}

/** Many servers answer 403 or 500 for a file that they do not have, and a handful of guesses must not open the breaker. */
function isAbsence({ url }: Entry, verdict: Verdict): boolean {
  if (verdict.kind === "blocked") return true;
  return verdict.kind === "server-error" && verdict.retryAfterMs === null && new URL(url).pathname !== FIRST_GUESS;
}

async function takeAnswer(
  trail: PageTrail,
  { verdict, response }: Extract<Reply, { kind: "answered" }>,
): Promise<Results> {
  const { site, entry } = trail;
  switch (verdict.kind) {
    case "page":
    case "not-modified":
      return readContent(trail, response);
    case "redirect":
      await trail.ingest("redirect", response);
      return followRedirect(trail, verdict.location, response);
    case "gone":
      await trail.ingest("gone", response);
      trail.note({ type: "gone", status: response.status });
      return combine(
        { outcomes: [{ key: entry.key, state: "gone", detail: `Status ${response.status}` }] },
        { counts: { gone: Number(entry.kind !== "guess") } },
        sitemapsOfHomePage(site, entry),
      );
    case "client-error":
      await trail.ingest("error", response);
      return trail.giveUp({ cause: "client-error", message: `Status ${response.status}` });
  }
}
