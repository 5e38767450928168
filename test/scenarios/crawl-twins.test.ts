import { readFile } from "node:fs/promises";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { beginTurn } from "@crawldeck/db/turns/begin";
import { renewLease } from "@crawldeck/db/turns/renew-lease";
import { removeDomain } from "@crawldeck/pipeline/publish/remove-domain";
import { afterAll, describe, test } from "vitest";
import { createTestPool } from "../support/local-services";
import { robotsTxt, setUpWeb, slackMs } from "../support/local-web";
import { productPage, range, sitemapOf } from "../support/plain-shop";

const pool = createTestPool();
afterAll(() => pool.close());

const [BARE, WWW] = ["http://shop.test", "http://www.shop.test"];
const SITEMAPS = [BARE, WWW].map((origin) => `${origin}/sitemap.xml`);
const pagesOf = (origin, ids = range(0, 4)) => ids.map((id) => `${origin}/p/${id}`);

/** Both hosts serve four products, but for what `answer` says. */
function twins(answer) {
  return (url) => {
    const id = /^\/p\/(\d)/.exec(url.pathname)?.[1];
    const usual = url.pathname === "/sitemap.xml" ? sitemapOf(pagesOf(url.origin)) : id && productPage(id);
    return answer(url, id) ?? usual;
  };
}

describe.concurrent("www. and the bare host", () => {
  test("share the longer Crawl-delay, keep their own rules, and list a product under its canonical URL", async ({
    expect,
    onTestFinished,
  }) => {
    const answers = {
      [`${BARE}/robots.txt`]: robotsTxt("Crawl-delay: 0.15"),
      [`${WWW}/robots.txt`]: robotsTxt("Disallow: /p/3"),
      [`${BARE}/sitemap.xml`]: sitemapOf([...pagesOf(BARE, [0, 1, "2?from=list", 3]), ...pagesOf(WWW)]),
    };
    const canonical = (id) => productPage(id, { head: `<link rel="canonical" href="${WWW}/p/${id}">` });
    const web = await setUpWeb(
      onTestFinished,
      pool,
      twins((url, id) => answers[url.href] ?? (id && canonical(id))),
    );
    await web.crawl(SITEMAPS[0]);
    expect(slackMs(web.requests, 150)).toBeGreaterThanOrEqual(0);
    expect(web.countOf(`${WWW}/p/3`)).toBe(0);
    expect(await web.exported()).toEqual([`${BARE}/p/3`, ...pagesOf(WWW, [0, 1, 2])]);
  });

  test("share the lower rate and a Retry-After when both were added", async ({ expect, onTestFinished }) => {
    const THROTTLED = { status: 429, headers: { "retry-after": "3" } };
    const web = await setUpWeb(
      onTestFinished,
      pool,
      twins(() => (web.requests.length === 2 ? THROTTLED : undefined)),
    );
    await web.queue(SITEMAPS[0], { rate: 500, concurrency: 1 });
    await web.queue(SITEMAPS[1], { rate: 20, concurrency: 1 });
    await web.work(() => web.requests.length >= 7);
    const [, throttled, ...later] = web.requests;
    expect(later[0].time - throttled.time).toBeGreaterThanOrEqual(3000);
    expect(slackMs(later, 50)).toBeGreaterThanOrEqual(0);
  });

  test("have one row for a product while they agree on it, and lose none", async ({ expect, onTestFinished }) => {
    const answers = { [`${WWW}/p/1`]: productPage(1, { price: "99.00" }), [`${WWW}/p/2`]: productPage(7) };
    const web = await setUpWeb(
      onTestFinished,
      pool,
      twins((url) => answers[url.href]),
    );
    await web.crawl(...SITEMAPS);
    const [bare, www] = await web.statuses();
    const both = [...pagesOf(BARE), ...pagesOf(WWW, [1, 2])];
    expect(await web.exported()).toEqual(both);
    expect(await web.exported({ domainIds: [bare.id, www.id] })).toEqual(both);
    expect(await web.exported({ domainIds: [www.id] })).toEqual(pagesOf(WWW));

    // As the first release left them.
    await web.site.sql`update products set is_alias = false, is_twin_copy = false`;
    const migration = await readFile(`${SHIPPED.migrations}/0008_robots-and-twins.sql`, "utf8");
    await web.site.sql.unsafe(migration.split("--> statement-breakpoint").at(-1));
    expect(await web.exported()).toEqual(both);

    await web.site.sql`delete from pending_changes`;
    Object.assign(answers, { [`${WWW}/p/1`]: undefined, [`${BARE}/p/3`]: { status: 404 } });
    await web.crawl(...SITEMAPS);
    expect(await web.site.sql`select distinct url from pending_changes order by 1`).toEqual(
      [`${BARE}/p/3`, ...pagesOf(WWW, [1, 3])].map((url) => ({ url })),
    );
    expect(await web.exported()).toEqual([...pagesOf(BARE), ...pagesOf(WWW, [2, 3])]);

    const imported = (url, price) => ({
      ...{ url, fetchedAt: new Date(), status: 200, headers: { "content-type": "text/html" } },
      body: Buffer.from(productPage(0, { price })),
    });
    await web.take([imported(`${WWW}/p/0`, "5.00")]);
    expect(await web.exported()).toContain(`${WWW}/p/0`);
    await web.take([...pagesOf(BARE, [0, 9]), `${WWW}/p/9`].map((url) => imported(url, "5.00")));
    expect(await web.exported()).toEqual([...pagesOf(BARE, [0, 1, 2, 3, 9]), ...pagesOf(WWW, [2, 3])]);

    await removeDomain(web.site.db, bare.id);
    expect(await web.exported()).toEqual(pagesOf(WWW, [0, 1, 2, 3, 9]));
  });

  test("never have a turn each, even when a frozen one wakes", async ({ expect, onTestFinished }) => {
    const { queue, site, statuses } = await setUpWeb(onTestFinished, pool, () => undefined);
    const ids = [await queue(SITEMAPS[0]), await queue(SITEMAPS[1])];
    const begun = (await Promise.all(ids.map((id) => beginTurn(site.db, id)))).filter(Boolean);
    expect(begun).toHaveLength(1);
    expect((await statuses()).map(({ state }) => state.kind).sort()).toEqual(["crawling", "waiting-for-twin"]);

    const [{ domain }] = begun;
    await site.sql`update domains set leased_until = now() - interval '1 second' where id = ${domain.id}`;
    const other = ids.find((id) => id !== domain.id);
    expect(await beginTurn(site.db, other)).not.toBeNull();
    expect(await renewLease(site.db, domain)).toBe("superseded");
  });
});
