import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { requireDomain } from "@crawldeck/db/domains/find";
import { createReplay } from "@crawldeck/db/replays/create";
import { addDays, dayOf } from "@crawldeck/model/day";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { productPage, range, startPlainShop } from "../../support/plain-shop";
import { productCapture, warcOf } from "../../support/shop-history";
import { until } from "../../support/until";

const PRODUCTS = 300;
const PAGES = 200;
const ago = (days) => addDays(dayOf(Date.now()), -days);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// Each workload is one round of work that outlasts the faults. It returns a judge, to be called when they have ended.

/** Each answer has a price of its own, so that a stored observation names the request that it came from. */
async function crawlRound(stage, carryOut) {
  const served = new Set();
  const shop = await startPlainShop(stage.onFinished, { products: PRODUCTS });
  shop.answer = (path) => {
    if (!path.startsWith("/p/")) return undefined;
    const price = (100 + served.size / 100).toFixed(2);
    served.add(`${shop.url}${path} ${price}`);
    return productPage(path.slice(3), { price });
  };
  await carryOut(shop);
  return async () => {
    const [{ id, pass }] = await stage.sql`select id, pass from domains where name = ${shop.domain}`;
    const rows = await stage.sql`
      select url, url || ' ' || (product->>'price') as answer from observations where domain_id = ${id}`;
    const [{ products, added }] = await stage.sql`
      select (select count(*)::int from products where domain_id = ${id}) as products,
        (select count(*)::int from (select domain_id, type from pending_changes union all select domain_id, type from product_changes) feed
         where domain_id = ${id} and type = 'added') as added`;
    // A command that is killed after its last page begins a second pass when it is run again.
    const counts = range(0, PRODUCTS).map((n) => rows.filter(({ url }) => url === `${shop.url}/p/${n}`).length);
    return {
      pages: rows.length,
      lost: sum(counts.map((count) => Math.max(0, pass - count))) + 2 * PRODUCTS - products - Math.min(added, PRODUCTS),
      doubled: sum(counts.map((count) => Math.max(0, count - pass))) + Math.max(0, added - PRODUCTS),
      wrong: rows.filter(({ answer }) => !served.delete(answer)).length,
    };
  };
}

export const WORKLOADS = {
  "crawl by command": (stage) =>
    crawlRound(stage, (shop) => stage.succeed("crawl", shop.sitemap, "--allow-private", "--rate", "60")),

  "crawl by workers": (stage) =>
    crawlRound(stage, async (shop) => {
      const rowOf = () =>
        stage.query(
          (sql) => sql`
        select queue_depth = 0 and not exists (select from backlog where domain_id = domains.id) as "isDone"
        from domains where name = ${shop.domain} and start_urls <> '{}'`,
        );
      const settings = { allowPrivate: true, rate: 30 };
      while ((await rowOf()).length === 0)
        await startCrawl(stage.db, { urls: [shop.sitemap], settings }).catch(() => {});
      await until(`${shop.domain} is crawled`, async () => (await rowOf())[0].isDone, 600_000);
    }),

  /** Half of the pages never change, so retention must copy their bodies forward. */
  async "import, backfill and retention"(stage, round) {
    const domain = `history-${round}.example`;
    const days = [ago(41), ago(40), ago(2)];
    const captures = days.flatMap((day, index) =>
      range(0, PAGES).map((n) =>
        productCapture(`https://${domain}/p/${n}`, `${day}T10:00:00Z`, {
          price: `${20 + (n % 2) * index}.00`,
          html: `<b id="maker">Maker ${n}</b>`,
        }),
      ),
    );
    const [warc, rules] = [join(stage.scratch, "pages.warc.gz"), join(stage.scratch, "rules.json")];
    await writeFile(warc, warcOf(captures));
    await writeFile(rules, JSON.stringify({ fields: { brand: { css: "#maker" } } }));
    const count = async () =>
      (
        await stage.query(
          (sql) => sql`
        select count(*) filter (where revision = 0)::int as seen, count(*) filter (where revision > 0)::int as revised,
          count(*) filter (where not is_superseded and product->>'brand' not like 'Maker %')::int as wrong
        from observations join domains on domain_id = id where name = ${domain}`,
        )
      )[0];

    await stage.succeed("import", warc);
    await stage.succeed("rules", "set", domain, rules);
    // Made once, so that a backfill that is cut off goes on from where it was.
    const replay = await until("a replay is queued", async () => {
      const scope = { from: days[0], to: days[2] };
      return requireDomain(stage.db, domain)
        .then((found) => createReplay(stage.db, found, { scope, author: "soak" }))
        .catch(() => null);
    });
    const isDone = async () =>
      (await stage.query((sql) => sql`select from replays where id = ${replay} and state = 'done'`)).length;
    await until("the workers have replayed", isDone, 600_000);
    await stage.succeed("backfill", "--replay", String(replay));
    const before = await count();
    await stage.query((sql) => sql`update imported_days set imported_at = now() - interval '60 days'`);
    // A replay that was killed holds its days until a worker has finished it.
    const keptDays = () => readdir(join(stage.site.dataDir, "archive", domain));
    await until(
      "old days are gone",
      async () => (await stage.succeed("archive", "prune")) && (await keptDays()).length === 1,
      600_000,
    );
    return async () => {
      const after = await count();
      const gaps = [before.seen, before.revised].map((rows) => rows - captures.length);
      gaps.push(after.seen - PAGES, after.revised - PAGES);
      return {
        pages: captures.length,
        lost: sum(gaps.map((gap) => Math.max(0, -gap))),
        doubled: sum(gaps.map((gap) => Math.max(0, gap))),
        wrong: before.wrong + after.wrong,
      };
    };
  },
};
