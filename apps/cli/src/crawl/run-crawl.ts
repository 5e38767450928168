import { randomUUID } from "node:crypto";
import { pipeline } from "node:stream/promises";
import type { CanonicalUrl } from "@crawldeck/core/url/canonicalize";
import { findDomainById } from "@crawldeck/db/domains/find";
import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { streamObservations } from "@crawldeck/db/products/stream";
import { listFruitlessUrls } from "@crawldeck/db/urls/list-fruitless";
import { countOf } from "@crawldeck/model/count-of";
import { InputError } from "@crawldeck/model/input-error";
import { brokerScopeOf, crawlToEnd } from "@crawldeck/pipeline/crawl/one-shot/crawl-to-end";
import { judgePasses } from "@crawldeck/pipeline/crawl/one-shot/judge-pass";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { writeRows } from "@crawldeck/pipeline/export/export-observations";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { auditedCommand } from "../access/record-command";
import type { CommonFlags } from "../define-command";
import { checkOutput, formatOfName, withOutput } from "../open-output";
import { printable } from "../output";
import { stopSignal } from "../stop-signal";
import { withBroker } from "../with-broker";
import { withServices } from "../with-services";
import { checkBrowser } from "./check-browser";
import { checkHosts } from "./check-hosts";
import { CrawlReport, printLearnt, printPasses } from "./crawl-report";

export interface CrawlFlags extends CommonFlags {
  out?: string;
  rate?: number;
  concurrency?: number;
  queueCap?: number;
  maxDepth?: number;
  maxPages?: number;
  render?: boolean;
  feed?: boolean;
  allowPrivate?: true;
  giveUpAfter: number;
}

export function runCrawl(urls: CanonicalUrl[], flags: CrawlFlags): Promise<void> {
  const { rate, concurrency, queueCap, maxDepth, render, allowPrivate, maxPages, out } = flags;
  return withServices(flags, async (services) => {
    const { db, pool } = services;
    pool.warmUp();
    await checkHosts(db, urls, allowPrivate ?? false);
    await checkOutput(out);
    await checkBrowser(services, urls, render);
    const signal = stopSignal();
    const before = await listDomainStatus(db);
    const report = new CrawlReport(before);
    const fetchedBefore = new Map(before.map(({ id, pages }) => [id, pages.fetched]));
    const run = { id: randomUUID(), maxPages: maxPages ?? null, maxDepth: maxDepth ?? null, fetchedBefore };
    const settings = { rate, concurrency, queueCap, render, allowPrivate, feed: flags.feed === false ? [] : undefined };
    const areFeeds = flags.feed;
    const change = {
      action: "shops.crawl",
      target: urls.join(", "),
      details: { settings, areFeeds, maxPages, maxDepth },
    };
    const startIds = await auditedCommand(db, change, (tx) => startCrawl(tx, { urls, settings, areFeeds, run }));
    for (const id of flags.feed === undefined ? startIds : []) {
      const domain = await findDomainById(db, id);
      if (domain?.settings.feed.length)
        console.error(`${domain.name} is read from its feed. --no-feed fetches its pages.`);
    }

    const watch = { giveUpAfterSeconds: flags.giveUpAfter, signal, onProgress: report.show.bind(report) };
    const { domains, givenUp } = await withBroker(services, { scope: brokerScopeOf(startIds) }, (broker) =>
      crawlToEnd(services, broker, run, startIds, watch).finally(() => report.clear()),
    );
    if (signal.aborted) {
      report.summarize(domains);
      throw new InputError("Interrupted, with the queue kept. Run the same command to resume.");
    }

    const domainIds = domains.map(({ id }) => id);
    for (const id of domainIds) await judgeDomain(services, id);
    const fruitless = await listFruitlessUrls(db, domainIds, urls);
    const { reports, failures } = await judgePasses(db, startIds);
    let written = 0;
    async function* confirmed() {
      for await (const row of streamObservations(db, { domainIds, isOfLastPass: true })) {
        written += 1;
        yield row;
      }
    }
    const pieces = writeRows(db, confirmed(), { domainIds, format: formatOfName(out), rows: "products" });
    const { beside } = await withOutput(
      out,
      (stream) => pipeline(pieces, stream, { end: false }),
      () => givenUp.length + failures.length === 0,
    );
    report.summarize(domains);
    printPasses(reports);
    printLearnt(reports, report.startedAtMs);
    console.error(
      `Wrote ${countOf(written, "product")}${out ? ` to ${beside ?? out}` : ""}, after ${report.seconds.toFixed(1)} s.`,
    );

    for (const { url, detail } of fruitless)
      if (!reports.some(({ feedFault }) => feedFault === detail && detail))
        console.error(printable(`${url}: ${detail}.`));
    if (givenUp.length > 0) {
      throw new InputError(
        `${givenUp.map(({ domain, reason }) => `Gave up on ${domain}: ${reason}.`).join(" ")} The queue is kept; run the same command to resume.`,
      );
    }
    if (failures.length > 0) throw new InputError(failures.join(" "));
  });
}
