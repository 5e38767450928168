import { LOOKAHEAD_MS } from "@crawldeck/core/turn/state";
import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { streamObservations } from "@crawldeck/db/products/stream";
import { findDueDomains } from "@crawldeck/db/turns/find-due";
import { runTurn } from "@crawldeck/pipeline/crawl/run-turn";
import { shareQueueCap } from "@crawldeck/pipeline/crawl/share-queue-cap";
import { setUpCrawl } from "./crawling";
import { localServices } from "./local-services";
import { until } from "./until";

export const robotsTxt = (...lines) => ({ type: "text/plain", body: ["User-agent: *", ...lines].join("\n") });

/**
 * Hosts of any name behind one proxy on loopback, crawled by turns inside this process.
 * `web.answer(url)` is given a URL object, and what it leaves out is a 404.
 */
export async function setUpWeb(onFinished, pool, answer) {
  const { shop: proxy, site, queue } = await setUpCrawl(onFinished);
  const local = await localServices(site, pool);
  const services = { ...local.services, config: { userAgent: "Crawldeck" } };
  const statuses = () => listDomainStatus(site.db);
  proxy.answer = (url) => web.answer(new URL(url));

  /** Begins every turn that is due, as any number of workers would. */
  async function work(isDone = async () => (await statuses()).every(({ hasWork }) => !hasWork)) {
    const stopping = new AbortController();
    const turns = [];
    try {
      await until("the crawl is done", async () => {
        await shareQueueCap(site.db, 100_000);
        for (const id of await findDueDomains(site.db, LOOKAHEAD_MS))
          turns.push(runTurn(services, id, stopping.signal, () => 1));
        return isDone();
      });
    } finally {
      stopping.abort();
      await Promise.all(turns);
    }
  }

  const web = {
    site,
    take: local.take,
    answer,
    statuses,
    work,
    requests: proxy.requests,
    countOf: proxy.countOf,
    queue: (url, settings = {}) => queue(url, { rate: 500, proxies: [proxy.url], ...settings }),
    async crawl(...urls) {
      for (const url of urls) await web.queue(url);
      await work();
    },
    async exported(filter = {}) {
      const urls = [];
      for await (const { url } of streamObservations(site.db, filter)) urls.push(url);
      return urls.sort();
    },
  };
  return web;
}

/** The least time that these requests took, against what `gapMs` between them asks. Below 0 they came too fast. */
export function slackMs(requests, gapMs) {
  // A request is logged some time after it was sent, so the first may seem late by up to one gap.
  return requests.at(-1).time - requests[0].time - (requests.length - 2) * gapMs;
}
