import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";
import { FAST, setUpCrawl } from "../support/crawling";
import { productPage } from "../support/plain-shop";
import { jsonLines } from "../support/run-cli";
import { until } from "../support/until";
import { FAULTS, faultTrial } from "../trials/faults";

const saboteur = `--require ${fileURLToPath(new URL("../support/sabotage-threads.cjs", import.meta.url))}`;

describe.concurrent("faults", () => {
  test.for(Object.keys(FAULTS))(
    "after %s nothing is lost or recorded twice",
    async (fault, { expect, onTestFinished }) => {
      const result = await faultTrial(onTestFinished, { fault, products: 100, rate: 50 });
      expect(result).toMatchObject({
        products: 100,
        observations: 100,
        captures: 100,
        counted: 100,
        waiting: 0,
        unreadable: 0,
      });
    },
  );

  test("a broken parse pool loses nothing, says so, and comes back", async ({ expect, onTestFinished }) => {
    const { shop, site, queue, status, untilDone } = await setUpCrawl(onTestFinished, { products: 400 });
    await site.start(["worker"], { NODE_OPTIONS: saboteur, SABOTAGE_FILE: join(site.dataDir, "sabotage") });
    const fault = async () => (await site.sql`select pool_fault from workers`)[0]?.pool_fault;
    await queue(shop.sitemap, { rate: 5 });
    await until("pages are parsed", async () => (await status()).pages.fetched > 0);

    const flag = await site.file("sabotage", "");
    await until("parsing runs inline", async () => (await status()).totals.parsedInline > 0 && (await fault()));
    await rm(flag);
    await until("the pool is back", async () => (await fault()) === null);
    await queue(shop.sitemap, { rate: 5000 });
    await untilDone();

    const places =
      await site.sql`select event->>2 as place from visits, json_array_elements(events) as event where event->>0 = 'parsed' order by at`;
    const changes = places.map(({ place }) => place).filter((place, index, all) => place && place !== all[index - 1]);
    expect([changes[0], changes.includes("inline"), changes.at(-1)]).toEqual(["pool", true, "pool"]);
    expect(shop.productRequests()).toHaveLength(400);
    expect((await status()).totals).toMatchObject({ fetched: 400, products: 400 });
  });

  test("a page that hangs its thread is archived and fails alone", async ({ expect, onTestFinished }) => {
    const answer = (path) => (path === "/p/3" ? productPage(3, { head: "<!-- hang the thread -->" }) : undefined);
    const { shop, site, status } = await setUpCrawl(onTestFinished, { products: 10, answer });
    const env = { NODE_OPTIONS: saboteur, CRAWLDECK_PARSE_TIMEOUT_SECONDS: "10" };
    const { stdout } = await site.spawn(["crawl", shop.sitemap, ...FAST], env).done;

    expect(jsonLines(stdout)).toHaveLength(9);
    const events = jsonLines(await site.succeed("events", `${shop.url}/p/3`));
    expect(events).toMatchObject([
      { type: "fetched" },
      { type: "archived" },
      { type: "failed", cause: "parse", retryAt: null },
    ]);
    expect((await status()).totals.parsedInline).toBeUndefined();
  });
});
