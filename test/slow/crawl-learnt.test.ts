import { undoLearntRule } from "@crawldeck/pipeline/learn/undo-learnt";
import { saveSettings } from "@crawldeck/pipeline/publish/apply-url-rules";
import { describe, test } from "vitest";
import { FAST, setUpCrawl } from "../support/crawling";
import { range } from "../support/plain-shop";
import { inQuery, pagesOf, skus, skusOf, token } from "../support/session-shop";

describe.concurrent("a fresh session id", () => {
  test("is named by the command and the audit log, and costs the next pass one sample", async ({
    expect,
    onTestFinished,
  }) => {
    const { shop, site, crawlHere } = await setUpCrawl(onTestFinished, { answer: inQuery("sid") });
    const { stderr, stdout } = await site.run("crawl", ...FAST, shop.url);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).url)
        .sort(),
    ).toEqual(pagesOf(range(0, 5)).map((path) => shop.url + path));
    expect(stderr).toContain('learnt the URL rule "Drop the parameter sid"');
    expect(await site.sql`select by, target from audit_log where action = 'domains.learnUrlRule'`).toEqual([
      { by: "crawler", target: shop.domain },
    ]);
    shop.requests.length = 0;
    await crawlHere(shop.url);
    const sampled = shop.requests.filter(({ path }) => path.includes("sid="));
    expect(sampled.length).toBeGreaterThanOrEqual(1);
    expect(shop.productRequests().length).toBeLessThanOrEqual(5 + 2 * sampled.length);
  });

  test("merges rows with their price history, and an undo restores both for good", async ({
    expect,
    onTestFinished,
  }) => {
    // The shop keeps an id that it is given, so each pass has one of its own.
    let price = "10.00";
    const sticky = inQuery("sid", (url) => url.split("sid=")[1] ?? token());
    const answer = (url) => {
      const page = sticky(url);
      return url.startsWith("/p/0") ? page.replace("10.50", price) : page;
    };
    const { shop, site, crawlHere, domain } = await setUpCrawl(onTestFinished, { answer });
    const catalogue = async () => [
      ...(await site.sql`
        select url, array(select concat_ws(' ', price, from_at, to_at) from price_runs r where r.url_key = p.url_key order by from_at) as runs
        from products p where not is_alias order by url`),
    ];
    await crawlHere(shop.url, { learnUrlRules: false });
    price = "12.00";
    await crawlHere(shop.url, { learnUrlRules: false });
    const unmerged = await catalogue();
    expect(unmerged).toHaveLength(10);
    expect((await domain()).learntUrlRules).toEqual([]);

    expect(skus(await crawlHere(shop.url, { learnUrlRules: true, concurrency: 1 }))).toEqual(skusOf(range(0, 5)));
    const merged = await catalogue();
    expect(merged.map(({ url }) => url)).toEqual(pagesOf(range(0, 5)).map((path) => shop.url + path));
    expect(merged[0].runs.map((run) => run.split(" ")[0])).toEqual(["10.00", "12.00"]);

    const { id, learntUrlRules } = await domain();
    await saveSettings(site.db, id, { learnUrlRules: false });
    expect((await catalogue()).length).toBeGreaterThanOrEqual(10);
    await saveSettings(site.db, id, { learnUrlRules: true });
    expect(await catalogue()).toEqual(merged);

    await undoLearntRule(site.db, id, learntUrlRules[0].id, "tester");
    const restored = new Map((await catalogue()).map(({ url, runs }) => [url, runs]));
    const starts = (runs) => runs?.map((run) => run.split(" ").slice(0, 3).join(" "));
    for (const { url, runs } of unmerged) expect(starts(restored.get(url))).toEqual(starts(runs));
    expect(String(restored.get(`${shop.url}/p/0`))).not.toContain("10.00");
    await expect(undoLearntRule(site.db, id, learntUrlRules[0].id, "tester")).rejects.toThrow("already undone");
    await crawlHere(shop.url);
    expect((await domain()).learntUrlRules.map(({ standing }) => standing.state)).toEqual(["undone"]);
  });
});
