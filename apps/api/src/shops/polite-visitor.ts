import { setTimeout as sleep } from "node:timers/promises";
import { classifyResponse } from "@crawldeck/core/fetch/classify-response";
import type { Fetcher } from "@crawldeck/core/fetch/create-fetcher";
import { MAX_PAGE_BYTES } from "@crawldeck/core/fetch/limits";
import type { ParsePool } from "@crawldeck/core/pool/create-pool";
import { decodeRobots } from "@crawldeck/core/robots/parse-robots";

export type Answer =
  | { kind: "page"; url: string; body: Uint8Array; contentType: string | null }
  /** After "blocked" or "out-of-time" nothing more is sent. */
  | { kind: "missing" | "disallowed" | "failed" | "blocked" | "out-of-time"; url: string; reason: string };

interface VisitorOptions {
  fetcher: Fetcher;
  pool: ParsePool;
  userAgent: string;
  rate: number;
  signal: AbortSignal | undefined;
}

const BUDGET_MS = 30_000;
const MOST_REDIRECTS = 5;

export type Visitor = ReturnType<typeof createVisitor>;

/** Sends one request at a time, as fast as the rate and robots.txt allow, for half a minute at most. */
export function createVisitor({ fetcher, pool, userAgent, rate, signal }: VisitorOptions) {
  const endsAtMs = Date.now() + BUDGET_MS;
  const robotsByOrigin = new Map<string, Answer>();
  const seen = { latenciesMs: [] as number[], blocking: null as string | null, gapMs: 1000 / rate };
  let sentAtMs = 0;

  async function request(url: string, maxBytes: number): Promise<Answer | { kind: "redirect"; location: string }> {
    if (seen.blocking) return { kind: "blocked", url, reason: seen.blocking };
    if (sentAtMs + seen.gapMs > endsAtMs || signal?.aborted)
      return { kind: "out-of-time", url, reason: "The probe ran out of time." };
    await sleep(Math.max(0, sentAtMs + seen.gapMs - Date.now()));
    sentAtMs = Date.now();
    const result = await fetcher.fetch({ url, maxBytes, signal });
    if (result.kind === "error") return { kind: "failed", url, reason: `${result.message}.` };
    seen.latenciesMs.push(result.latencyMs);

    const verdict = classifyResponse({ url, ...result }, Date.now());
    const reason = `It answered with status ${result.status}.`;
    if (verdict.kind === "redirect") return verdict;
    if (verdict.kind === "page")
      return { kind: "page", url, body: result.body, contentType: result.headers["content-type"] ?? null };
    // RFC 9309 reads any 4xx on robots.txt but 429 as "no rules".
    const isRefusedRobots = url.endsWith("/robots.txt") && result.status >= 400 && result.status < 500;
    if (verdict.kind === "throttled" || (verdict.kind === "blocked" && !isRefusedRobots)) {
      seen.blocking = verdict.kind === "blocked" ? `It answered with a block page (${verdict.marker}).` : reason;
      return { kind: "blocked", url, reason: seen.blocking };
    }
    return { kind: verdict.kind === "server-error" ? "failed" : "missing", url, reason };
  }

  async function follow(
    start: string,
    maxBytes: number,
    refuse?: (url: string) => Promise<Answer | null>,
  ): Promise<Answer> {
    let url = start;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const answer = (await refuse?.(url)) ?? (await request(url, maxBytes));
      if (answer.kind !== "redirect") return answer;
      url = answer.location;
    }
    return { kind: "failed", url, reason: `It redirected more than ${MOST_REDIRECTS} times.` };
  }

  /** What the robots.txt of a URL's host says. `rules` is null when the file could not be read. */
  async function robotsFor(url: string) {
    const { origin } = new URL(url);
    const answer = robotsByOrigin.get(origin) ?? (await follow(`${origin}/robots.txt`, MAX_PAGE_BYTES));
    robotsByOrigin.set(origin, answer);
    if (answer.kind !== "page" && answer.kind !== "missing") return { answer, rules: null };
    const text = answer.kind === "page" ? decodeRobots(answer.body) : "";
    const rules = (await pool.run("askRobots", { text, userAgent, urls: [url] })).value;
    seen.gapMs = Math.max(seen.gapMs, (rules.crawlDelaySeconds ?? 0) * 1000);
    return { answer, rules };
  }

  async function refuseByRobots(url: string): Promise<Answer | null> {
    const { answer, rules } = await robotsFor(url);
    if (!rules) return answer;
    return rules.allowed.length > 0 ? null : { kind: "disallowed", url, reason: "robots.txt disallows it." };
  }

  return { seen, robotsFor, visit: (url: string, maxBytes = MAX_PAGE_BYTES) => follow(url, maxBytes, refuseByRobots) };
}
