import { createFetcher, type Fetcher } from "@crawldeck/core/fetch/create-fetcher";
import type { Rules } from "@crawldeck/core/model/rules";
import { Governor, type Limits } from "@crawldeck/core/politeness/governor";
import { FULL_PACE } from "@crawldeck/core/politeness/pacing";
import { parseRobots } from "@crawldeck/core/robots/parse-robots";
import type { Domain } from "@crawldeck/db/domains/find";
import { findRules } from "@crawldeck/db/rules/find";
import type { StoredRobots } from "@crawldeck/db/turns/begin";
import type { Services } from "../services";

/** The domain as its turn knows it: settings, rules, robots.txt, and the means and the permission to ask it. */
export class Site {
  readonly governor: Governor;
  fetcher: Fetcher;
  rules: { version: number | null; rules: Rules | null } = { version: null, rules: null };
  robots: (ReturnType<typeof parseRobots> & StoredRobots) | null = null;
  /** Proxy failures since a proxy last worked. */
  proxyFailures = 0;
  private readonly fetchers: Fetcher[] = [];

  constructor(
    readonly services: Services,
    public domain: Domain,
    robots: StoredRobots | null,
    /** Cancels the requests in flight. */
    readonly signal: AbortSignal,
  ) {
    const { breaker, pacing, lastSuccessAt } = domain;
    const state = { breaker, pacing: pacing ?? FULL_PACE, lastSuccessAtMs: lastSuccessAt?.getTime() ?? null };
    this.governor = new Governor(state, this.limits(), Math.random);
    this.fetcher = this.openFetcher();
    if (robots) this.setRobots(robots);
  }

  /** Takes up what the operator has changed. */
  async update(domain: Domain): Promise<void> {
    const isSame = JSON.stringify(domain.settings) === JSON.stringify(this.domain.settings);
    // URL rules are compiled once for each object, so an unchanged one is kept.
    this.domain = isSame ? { ...domain, settings: this.domain.settings } : domain;
    if (!isSame) this.fetcher = this.openFetcher();
    this.governor.limits = this.limits();
    if (domain.isProbeRequested) this.governor.probeNow(Date.now());
    if (domain.rulesVersion !== this.rules.version) {
      this.rules = {
        version: domain.rulesVersion,
        rules: await findRules(this.services.db, domain.id, domain.rulesVersion),
      };
    }
  }

  setRobots(stored: StoredRobots): void {
    const url = new URL("/robots.txt", this.domain.startUrls[0] ?? `https://${this.domain.name}`).href;
    this.robots = { ...parseRobots(stored.text, this.userAgent(), url), ...stored };
    this.governor.limits = this.limits();
  }

  async close(): Promise<void> {
    await Promise.all(this.fetchers.map((fetcher) => fetcher.close()));
  }

  private userAgent(): string {
    return this.domain.settings.userAgent ?? this.services.config.userAgent;
  }

  private limits(): Limits {
    const { rate, concurrency } = this.domain.settings;
    return { rate, concurrency, crawlDelaySeconds: this.robots?.crawlDelaySeconds ?? null };
  }

  private openFetcher(): Fetcher {
    const { allowPrivate, headers, cookies, proxies, timeoutSeconds } = this.domain.settings;
    // A slow crawl sends one request a turn, so each turn begins with the next proxy.
    const first = this.domain.turnToken % (proxies.length || 1);
    const fetcher = createFetcher({
      ...{ allowPrivate, headers, cookies },
      proxies: [...proxies.slice(first), ...proxies.slice(0, first)],
      domain: this.domain.name,
      userAgent: this.userAgent(),
      timeoutMs: timeoutSeconds * 1000,
    });
    this.fetchers.push(fetcher);
    return fetcher;
  }
}
