import { setPaused } from "@crawldeck/db/domains/control";
import { runTurn } from "@crawldeck/pipeline/crawl/run-turn";
import { shareQueueCap } from "@crawldeck/pipeline/crawl/share-queue-cap";
import { afterAll, describe, test } from "vitest";
import { setUpCrawl } from "../support/crawling";
import { createTestPool, localServices } from "../support/local-services";
import { until } from "../support/until";

const ANSWERED = 3;

const pool = createTestPool();
afterAll(() => pool.close());

/** A turn with a few pages in hand and one request unanswered, on an archive that is dear to sync. */
async function startPatientTurn(onFinished) {
  const { shop, site, queue, domain } = await setUpCrawl(onFinished, { products: 20 });
  let isStalled = true;
  shop.answer = async () => {
    if (shop.productRequests().length > ANSWERED) await until("the shop goes on", () => !isStalled);
  };
  const resume = () => {
    isStalled = false;
  };
  const id = await queue(shop.sitemap, { rate: 200, concurrency: 1, timeoutSeconds: 300 });
  await shareQueueCap(site.db, 1000);
  const { services } = await localServices(site, pool);
  Object.defineProperty(services.archive, "syncEveryMs", { value: 3_600_000 });

  const stopping = new AbortController();
  const ended = runTurn({ ...services, config: { userAgent: "Crawldeck" } }, id, stopping.signal, () => 1);
  onFinished(() => {
    resume();
    stopping.abort();
    return ended;
  });
  await until("a request is unanswered", () => shop.productRequests().length > ANSWERED);
  const stored = async () => (await site.sql`select from products`).length;
  return { shop, site, id, domain, stored, resume, ended };
}

describe.concurrent("a turn that puts its commits off", () => {
  test("keeps its domain, and commits when it is paused", async ({ expect, onTestFinished }) => {
    const { shop, site, id, domain, stored, resume, ended } = await startPatientTurn(onTestFinished);
    for (const round of [1, 2]) {
      const { leasedUntil } = await domain();
      await until(`renewal ${round} is seen`, async () => (await domain()).leasedUntil > leasedUntil);
    }
    expect(await stored()).toBe(0);

    await setPaused(site.db, id, true);
    await until("the pages in hand are committed", async () => (await stored()) === ANSWERED);
    resume();
    await ended;
    expect([await stored(), shop.productRequests().length]).toEqual([ANSWERED + 1, ANSWERED + 1]);
    expect((await domain()).leasedUntil).toBeNull();
  });

  test("ends, and writes nothing, when another has taken its domain", async ({ expect, onTestFinished }) => {
    const { shop, site, domain, stored, ended } = await startPatientTurn(onTestFinished);
    const [{ lease }] = await site.sql`
      update domains set turn_token = turn_token + 1, leased_until = now() + interval '1 hour'
      returning leased_until as lease`;
    await ended;
    expect([await stored(), shop.productRequests().length]).toEqual([0, ANSWERED + 1]);
    expect(await domain()).toMatchObject({ leasedUntil: lease, queueDepth: 20 });
  });
});
