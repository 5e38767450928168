import { connect } from "@crawldeck/db/connect";
import { runTurn } from "@crawldeck/pipeline/crawl/run-turn";
import { shareQueueCap } from "@crawldeck/pipeline/crawl/share-queue-cap";
import { expect, onTestFinished, test } from "vitest";
import { setUpCrawl } from "../support/crawling";
import { createTestPool, localServices, NEVER } from "../support/local-services";
import { startPlainShop } from "../support/plain-shop";

test("a connection parses and plans a commit's statements once, whatever the domain and the batch", async () => {
  const { shop, site, queue } = await setUpCrawl(onTestFinished, { products: 3 });
  const { db, preparedDb, close } = connect(site.databaseUrl, 1);
  const pool = createTestPool();
  onTestFinished(() => Promise.all([close(), pool.close()]));
  const { services } = await localServices({ ...site, db, preparedDb }, pool);
  async function crawl({ sitemap }) {
    const id = await queue(sitemap, { rate: 5000 });
    await shareQueueCap(site.db, 1_000_000);
    await runTurn({ ...services, config: { userAgent: "Crawldeck" } }, id, NEVER, () => 1);
    return db.execute("select * from pg_prepared_statements order by prepare_time");
  }
  const identities = (statements) => statements.map((row) => [row.statement, row.name, row.prepare_time]);

  const first = await crawl(shop);
  const second = await crawl(await startPlainShop(onTestFinished, { products: 7 }));
  expect(await site.sql`select from products`).toHaveLength(10);
  expect(identities(second)).toEqual(identities(first));
  for (const start of ["insert into captures", "insert into observation_log", 'update "domains"']) {
    const statement = second.find((row) => row.statement.includes(start));
    expect(Number(statement?.generic_plans), start).toBeGreaterThan(1);
  }
  expect(second.filter((row) => Number(row.custom_plans) > 0)).toEqual([]);
  // Other work on the connection is planned as usual.
  expect([...(await db.execute("show enable_seqscan"))]).toEqual([{ enable_seqscan: "on" }]);
});
