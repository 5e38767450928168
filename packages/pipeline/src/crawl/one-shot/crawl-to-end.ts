import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { listHeirs } from "@crawldeck/db/domains/begin-pass";
import { requestProbe } from "@crawldeck/db/domains/control";
import { type DomainStatus, listDomainStatus } from "@crawldeck/db/domains/list-status";
import type { Broker } from "@crawldeck/jobs/open-broker";
import { messageOf } from "@crawldeck/model/input-error";
import { runJobs } from "../../run-jobs";
import type { Services } from "../../services";
import { endRun, pagesLeftOf, type Run, renewRun, takeForRun } from "../run-limits";
import { turnJob } from "../turn-job";
import { GiveUpClock } from "./give-up-clock";

export interface CrawlWatch {
  giveUpAfterSeconds: number;
  signal: AbortSignal;
  onProgress(domains: DomainStatus[]): void;
}

export interface CrawlEnd {
  /** Those asked for, and those that they led to. */
  domains: DomainStatus[];
  givenUp: { domain: string; reason: string }[];
}

const LOOK_EVERY_MS = 250;

/** The same for the same domains, so that a second run clears up the jobs of a killed one. */
export function brokerScopeOf(domainIds: readonly number[]): string {
  return createHash("sha256").update(domainIds.toSorted().join()).digest("hex").slice(0, 12);
}

/** Runs these domains' turns, and no other job, until they have nothing left to fetch or retry, or reach the page limit. */
export async function crawlToEnd(
  services: Services,
  broker: Broker,
  run: Run,
  startIds: readonly number[],
  watch: CrawlWatch,
): Promise<CrawlEnd> {
  const clock = new GiveUpClock(watch.giveUpAfterSeconds);
  const givenUp = new Map<number, CrawlEnd["givenUp"][number]>();
  /** Let go at once, so that an added shop need not wait for the run's other domains. */
  const released = new Set<number>();
  const heldIds = () => ids.filter((id) => !released.has(id));
  let ids = [...startIds, ...(await listHeirs(services.db, startIds))];
  for (const status of await listDomainStatus(services.db, ids)) {
    if (clock.needsEarlierProbe(status, Date.now())) await requestProbe(services.db, status.id);
  }
  const turns = runJobs(services, broker, turnJob(services.config.turnSlots, heldIds));

  async function isFinished(): Promise<boolean> {
    const domains = await listDomainStatus(services.db, ids);
    // Read second: a domain hands over in the commit that empties its own queue.
    const family = [...startIds, ...(await listHeirs(services.db, startIds))];
    const reached = family.filter((id) => !ids.includes(id));
    for (const id of reached) await takeForRun(services.db, id, run);
    ids = family;
    watch.onProgress(domains);
    const unfinished = domains.filter(({ id, hasWork }) => hasWork && !released.has(id));
    for (const status of unfinished) {
      const isAtLimit = pagesLeftOf(run, status) === 0;
      const reason = isAtLimit ? null : clock.reasonToGiveUp(status, Date.now());
      if (!isAtLimit && !reason) continue;
      await endRun(services.db, run, [status.id]);
      released.add(status.id);
      if (reason) givenUp.set(status.id, { domain: status.domain, reason });
    }
    await renewRun(services.db, run, heldIds());
    return reached.length === 0 && unfinished.every(({ id }) => released.has(id));
  }

  try {
    for (let answeredAtMs = Date.now(); !watch.signal.aborted; await sleep(LOOK_EVERY_MS)) {
      try {
        if (await isFinished()) break;
        answeredAtMs = Date.now();
      } catch (error) {
        if (Date.now() - answeredAtMs < watch.giveUpAfterSeconds * 1000) continue;
        throw new Error(`The database has not answered for ${watch.giveUpAfterSeconds} s: ${messageOf(error)}`);
      }
    }
  } finally {
    await turns.stop();
    // Failing this, the limits lapse within seconds, as they do after a kill.
    await endRun(services.db, run, heldIds()).catch((error) => services.log.debug(messageOf(error)));
  }
  return { domains: await listDomainStatus(services.db, ids), givenUp: [...givenUp.values()] };
}
