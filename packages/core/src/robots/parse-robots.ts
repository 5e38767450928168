import { encodingByMark } from "@crawldeck/model/encoding-by-mark";
import { normalizeEscapes } from "../url/escapes";
import { parseHttpUrl } from "../url/parse-http-url";
import { compileWildcard } from "../url/wildcard";
import { type Rule, readGroups } from "./read-groups";

const MAX_ROBOTS_BYTES = 500 * 1024;

export interface Robots {
  allows(url: string): boolean;
  crawlDelaySeconds: number | null;
  /** Absolute URLs, each once. */
  sitemaps: string[];
}

/** The file's first 500 KiB as text that PostgreSQL accepts. A line cut by the limit is dropped, not shortened. */
export function decodeRobots(body: Uint8Array): string {
  const text = new TextDecoder(encodingByMark(body)).decode(body.subarray(0, MAX_ROBOTS_BYTES)).replaceAll("\0", "");
  if (body.length <= MAX_ROBOTS_BYTES) return text;
  return text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

/**
 * What a robots.txt asks of the crawler that sends `userAgent`, by RFC 9309.
 * With `robotsUrl`, a Sitemap line that holds only a path is resolved; without, it is left out.
 */
export function parseRobots(text: string, userAgent: string, robotsUrl?: string): Robots {
  const { groups, sitemaps } = readGroups(text);
  const naming = (token: string) => groups.filter((group) => group.agents.has(token));
  const token = productToken(userAgent);
  const named = token === "" ? [] : naming(token);
  const ours = named.length > 0 ? named : naming("*");

  const rules = ours
    .flatMap((group) => group.rules.map(compileRule))
    .sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));
  const delays = ours.flatMap((group) => group.delays.get(named.length > 0 ? token : "*") ?? []);

  return {
    allows(url) {
      const parsed = parseHttpUrl(url);
      if (!parsed) return false;
      const query = parsed.search || (parsed.href.endsWith("?") ? "?" : "");
      const target = spell(parsed.pathname + query).replaceAll("*", "%2A");
      return target === "/robots.txt" || (rules.find((rule) => rule.matches(target))?.allows ?? true);
    },
    crawlDelaySeconds: delays.length === 0 ? null : delays.reduce((a, b) => Math.max(a, b)),
    sitemaps: [...new Set(sitemaps.flatMap((sitemap) => parseHttpUrl(sitemap, robotsUrl)?.href ?? []))],
  };
}

/** The crawler's own name: `Bot` in `Bot/1.0 (+url)` and in `Mozilla/5.0 (compatible; Bot/1.0)`. */
function productToken(userAgent: string): string {
  const match = /compatible;\s*([\w-]+)/i.exec(userAgent) ?? /^\s*([\w-]+)/.exec(userAgent);
  return match?.[1]?.toLowerCase() ?? "";
}

function compileRule({ allows, pattern }: Rule) {
  const isAnchored = pattern.endsWith("$");
  const spelled = spell(isAnchored ? pattern.slice(0, -1) : pattern);
  return {
    allows,
    length: spelled.length + Number(isAnchored),
    matches: compileWildcard(isAnchored ? spelled : `${spelled}*`),
  };
}

/** A pattern writes a literal $ as %24, and URL parsing escapes ' in a query, so both sides escape both. */
function spell(text: string): string {
  return normalizeEscapes(text).replaceAll("$", "%24").replaceAll("'", "%27");
}
