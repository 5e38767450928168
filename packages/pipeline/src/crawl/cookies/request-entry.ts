import type { Entry } from "@crawldeck/core/frontier/entry";
import type { Ticket } from "@crawldeck/core/politeness/governor";
import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { domainOf } from "@crawldeck/core/url/domain-of";
import { isSwitch, namesReturn } from "@crawldeck/core/url/is-switch";
import { skipReason } from "@crawldeck/core/url/skip-reason";
import { toLink } from "@crawldeck/core/url/to-link";
import { addCookies, type Jar, readCookies } from "@crawldeck/fetch/http/cookie-jar";
import { combine, type Results } from "../batch";
import { followUp, followUpTicket } from "../follow-up";
import { type Asking, type Reply, request } from "../request";
import type { Site } from "../site";
import { openSession } from "./ask-start-page";

type Answered = Extract<Reply, { kind: "answered" }>;

const MAX_RETURNS = 4;
const MAX_DETOUR = 4;
const GATE = /cookie|session|gate|check|init|geo|welcome/i;

/**
 * Requests an entry as a browser would: when redirects set cookies and lead back to it, it is asked again with them.
 * The reply is the entry's own last one, and carries the results of all. A page that may show a changed
 * currency counts as cancelled.
 */
export async function requestEntry(site: Site, entry: Entry, ticket: Ticket, asking: Asking): Promise<Reply> {
  const { cookies } = site;
  if (!cookies.isOn || domainOf(asking.url) !== site.domain.name) return request(site, ticket, asking);
  const start = cookies.ownSessionFrom(entry);
  if (start) return requestAlone(site, entry, ticket, asking, start);
  const { spoilings } = cookies;
  const kept = cookies.jarFor(entry);
  const first = await request(site, ticket, { ...asking, jar: kept });
  const { reply, gained } = await passGates(site, entry, asking, first, kept);
  if (reply.kind !== "answered") return reply;

  const { verdict, response } = reply;
  if (verdict.kind === "redirect") {
    if (kept.length > 0 && isLikeSwitch(site, entry, reply, verdict.location)) cookies.spoil();
    else if (kept.length > 0 && isTemporary(reply) && entry.previous === null) cookies.suspect(entry);
  } else if (kept.length > 0 && cookies.spoilings !== spoilings) {
    return { kind: "cancelled", at: reply.at, results: reply.results };
  } else if (entry.kind !== "start" && gained.length > 0 && !cookies.keepsApart(entry)) cookies.keep(gained);

  const isPage = verdict.kind === "page" && /html/i.test(response.headers["content-type"] ?? "html");
  if (entry.kind === "start" && (isPage || verdict.kind === "redirect" || verdict.kind === "not-modified")) {
    const start = entry.via.find((url) => domainOf(url) === site.domain.name) ?? asking.url;
    cookies.keepFromStart(start, [...gained, ...cookiesOf(asking.url, reply)]);
  }
  return reply;
}

async function requestAlone(site: Site, entry: Entry, ticket: Ticket, asking: Asking, start: string): Promise<Reply> {
  const { jar, results, end } = await openSession(site, ticket, start, []);
  const own = end === "cancelled" ? null : await followUpTicket(site);
  if (!own) return { kind: "cancelled", at: new Date(), results };
  const { reply } = await passGates(site, entry, asking, await request(site, own, { ...asking, jar }), jar);
  return { ...reply, results: combine(results, reply.results) };
}

async function passGates(site: Site, entry: Entry, asking: Asking, first: Reply, kept: Jar) {
  let [reply, { results }, { url }, jar, gained] = [first, first, asking, kept, [] as Jar];
  for (let returns = 0; returns < MAX_RETURNS && reply.kind === "answered"; returns++) {
    const detour = await followBack(site, entry, url, reply, jar);
    results = combine(results, detour.results);
    if (!detour.returnsTo || detour.offered.length === 0) break;
    gained = [...gained, ...detour.offered];
    const before = jar;
    jar = addCookies(kept, gained, Date.now());
    // The shop turns a kept cookie away, as when a session has ended. Its new one serves for this page alone.
    if (returns > 0 && areSame(before, jar)) jar = addCookies(addCookies([], gained, Date.now()), kept, Date.now());
    if (returns > 0 && areSame(before, jar)) break;
    url = detour.returnsTo;
    const again = await followUp(site, { ...asking, url, jar, sink: undefined });
    results = combine(results, again.results);
    if (again.kind === "disallowed") break;
    reply = again;
  }
  return { reply: { ...reply, results }, gained };
}

/** Follows a redirect that may come back to the entry. Any other goes through the frontier, where it costs no extra request. */
async function followBack(site: Site, entry: Entry, from: string, first: Answered, jar: Jar) {
  const { urlRules, name } = site.domain;
  let [url, reply, offered, results] = [from, first, [] as Jar, {} as Results];
  for (let hops = 0; hops <= MAX_DETOUR && reply.verdict.kind === "redirect"; hops++) {
    const { location } = reply.verdict;
    offered = [...offered, ...cookiesOf(url, reply)];
    const target = toLink(location, urlRules);
    if (target?.key === entry.key) return { returnsTo: location, offered, results };
    if (!target || domainOf(location) !== name || skipReason(target.url, urlRules) !== null) break;
    const sent = addCookies(jar, offered, Date.now());
    const setsCookie = entry.kind !== "start" && !isSwitch(from) && !leadsBack(site, from, location);
    // A test of the cookie, on the same page with one more parameter. With the cookie, the page itself will do.
    const isTest = hops === 0 && isTemporary(reply) && sent.length > jar.length && addsParams(from, location);
    if (isTest && !isSwitch(from)) return { returnsTo: from, offered, results };
    const mayReturn =
      (setsCookie && sent.length > jar.length) ||
      namesReturn(location, from) ||
      GATE.test(target.url.slice(target.url.lastIndexOf("/")));
    if (hops === 0 && !(mayReturn && isTemporary(reply))) break;
    const hop = await followUp(site, { url: location, jar: sent, maxBytes: MAX_PAGE_BYTES, isOwnFault: true });
    results = combine(results, hop.results);
    if (hop.kind !== "answered") break;
    [url, reply] = [location, hop];
  }
  return { returnsTo: null, offered, results };
}

/** Whatever its address, a link that only sends the visitor back has probably done something. */
function isLikeSwitch(site: Site, { kind, url, previous }: Entry, reply: Answered, location: string): boolean {
  return kind === "page" && previous === null && isTemporary(reply) && leadsBack(site, url, location);
}

function leadsBack({ domain }: Site, from: string, location: string): boolean {
  const { pathname, host } = new URL(location);
  const isHome = pathname === "/" || pathname === "/index.php" || domain.startUrls.includes(location);
  return host === domain.name && (isHome || namesReturn(from, location));
}

function addsParams(from: string, location: string): boolean {
  const [asked, given] = [new URL(from), new URL(location)];
  const isKept = ([name, value]: [string, string]) => given.searchParams.get(name) === value;
  return asked.origin + asked.pathname === given.origin + given.pathname && [...asked.searchParams].every(isKept);
}

function isTemporary({ response }: Answered): boolean {
  return response.status !== 301 && response.status !== 308;
}

function cookiesOf(url: string, { response }: Answered): Jar {
  return readCookies(url, response.setCookies, Date.now());
}

function areSame(one: Jar, other: Jar): boolean {
  const pairs = (jar: Jar) => String(jar.map(({ name, value }) => `${name}=${value}`).sort());
  return pairs(one) === pairs(other);
}
