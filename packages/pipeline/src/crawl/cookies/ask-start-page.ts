import type { Ticket } from "@crawldeck/core/politeness/governor";
import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { addCookies, type Jar, readCookies } from "@crawldeck/fetch/http/cookie-jar";
import { combine, type Results } from "../batch";
import { followUp } from "../follow-up";
import { request } from "../request";
import type { Site } from "../site";

const MAX_HOPS = 10;

/** Fills the jar ahead of known pages, which a later pass would otherwise fetch some with cookies and some without. */
export async function askStartPage(site: Site, ticket: Ticket, start: string): Promise<Results> {
  const { jar, results, end } = await openSession(site, ticket, start, site.cookies.jar);
  site.cookies.keep(jar);
  if (end === "failed") site.cookies.sourceFailed();
  if (end === "answered") site.cookies.sourceAnswered();
  return results;
}

/** The cookies that the start page and its redirects give to a visitor who comes with `kept`. */
export async function openSession(site: Site, ticket: Ticket, start: string, kept: Jar) {
  let [results, jar]: [Results, Jar] = [{}, []];
  const isAllowed = site.robots.get(site.domain.name)?.allows(start) !== false;
  if (!isAllowed) site.tickets.release(ticket);
  for (let [url, hops] = [start, 0]; isAllowed && hops < MAX_HOPS; hops++) {
    const asking = { url, jar: addCookies(kept, jar, Date.now()), maxBytes: MAX_PAGE_BYTES, isOwnFault: false };
    const reply = await (hops === 0 ? request(site, ticket, asking) : followUp(site, asking));
    results = combine(results, reply.results);
    if (reply.kind === "disallowed") break;
    if (reply.kind !== "answered") return { jar, results, end: reply.kind };
    jar = addCookies(jar, readCookies(url, reply.response.setCookies, Date.now()), Date.now());
    if (reply.verdict.kind !== "redirect" || domainOf(reply.verdict.location) !== site.domain.name) break;
    url = reply.verdict.location;
  }
  return { jar, results, end: "answered" as const };
}
