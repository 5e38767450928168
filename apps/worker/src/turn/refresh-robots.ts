import { setTimeout as sleep } from "node:timers/promises";
import type { Verdict } from "@crawldeck/core/fetch/classify-response";
import { MAX_PAGE_BYTES } from "@crawldeck/core/fetch/limits";
import type { Ticket } from "@crawldeck/core/politeness/governor";
import { retryDelayMs } from "@crawldeck/core/politeness/retry-delay";
import { decodeRobots } from "@crawldeck/core/robots/parse-robots";
import { combine, type Results } from "./batch";
import { type Reply, type Response, request } from "./request";
import type { Site } from "./site";

const MAX_REDIRECTS = 5;
const KEPT_MS = 24 * 3_600_000;
const RETRY_WITH_COPY_MS = 600_000;
const LONGEST_HOP_WAIT_MS = 1000;

/** RFC 9309: a 4xx allows everything; a 5xx, a 429 or no answer holds the pages, or leaves the last good copy in force. */
export async function refreshRobots(site: Site, ticket: Ticket, protocol: string): Promise<Results> {
  const ask = (url: string, permit: Ticket) =>
    request(site, permit, { url, maxBytes: MAX_PAGE_BYTES, isOwnFault: false, classify });
  let reply: Reply = await ask(`${protocol}//${site.domain.name}/robots.txt`, ticket);
  let results = reply.results;
  for (let hops = 0; hops < MAX_REDIRECTS && reply.kind === "answered" && reply.verdict.kind === "redirect"; hops++) {
    const { location } = reply.verdict;
    const next = await nextTicket(site);
    if (next === null) return results;
    reply = await ask(location, next);
    results = combine(results, reply.results);
  }
  if (reply.kind === "cancelled") return results;

  const nowMs = Date.now();
  if (reply.kind === "failed" && reply.blame !== "final") {
    const message = `robots.txt cannot be read: ${reply.failure.message}`;
    if (results.lastFailure) results.lastFailure.message = message;
    if (site.robots) return keep(site, results, site.robots.text, nowMs + RETRY_WITH_COPY_MS);
    site.governor.hold(nowMs + retryDelayMs(0, 0, Math.random) / 2, message);
    return results;
  }
  const text = reply.kind === "answered" && reply.verdict.kind === "page" ? decodeRobots(reply.response.body) : "";
  return keep(site, results, text, nowMs + KEPT_MS);
}

/** Only the status counts here: a 403 is no block, and means that there are no rules. */
function classify(verdict: Verdict, { status }: Response): Verdict {
  if (verdict.kind !== "blocked" || status >= 500) return verdict;
  return status < 300 ? { kind: "page" } : { kind: "client-error" };
}

/** A redirect's next hop keeps to the rate too. */
async function nextTicket(site: Site): Promise<Ticket | null> {
  while (!site.signal.aborted) {
    const ticket = site.governor.admit(Date.now());
    if (ticket) return ticket;
    await sleep(Math.max(5, Math.min(LONGEST_HOP_WAIT_MS, site.governor.notBeforeMs() - Date.now())));
  }
  return null;
}

function keep(site: Site, results: Results, text: string, refreshAtMs: number): Results {
  const robots = { text, refreshAt: new Date(refreshAtMs) };
  site.setRobots(robots);
  return { ...results, robots };
}
