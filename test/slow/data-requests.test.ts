import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readWhole } from "@crawldeck/archive/parts";
import { readWarc } from "@crawldeck/archive/warc/read-warc";
import { readCaptures } from "@crawldeck/db/captures/read-all";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { findDomain } from "@crawldeck/db/domains/find";
import { publishRules } from "@crawldeck/db/rules/publish";
import { addDays, dayOf } from "@crawldeck/model/day";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { suggestFix } from "@crawldeck/pipeline/replay/suggest-fix";
import { applyRetention } from "@crawldeck/pipeline/retention/apply-retention";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { setUpCrawl } from "../support/crawling";
import { createInstallation } from "../support/installation";
import { createTestPool, localServices, NEVER } from "../support/local-services";
import { redirectTo } from "../support/plain-shop";
import { json, scriptedPage } from "../support/scripted-shop";
import { responseCapture, warcOf } from "../support/shop-history";

const pool = createTestPool();
afterAll(() => pool.close());
const ago = (days) => addDays(dayOf(Date.now()), -days);

const RULES = {
  requests: { offer: { url: "/api/price/{sku}" } },
  fields: { price: { request: "offer", path: "cents", cents: true, only: true } },
};
const pricesOf = (rows) => Object.fromEntries(rows.map(({ url, product }) => [url.split("/").pop(), product.price]));

test("a rule's request is made beside each page, after a 304 too, under robots.txt", async () => {
  const cents = { 0: 1290, 1: 1390, 2: 1490, 3: 1590 };
  let hasFailed = false;
  function answer(path, { headers }) {
    const id = /\d+$/.exec(path)?.[0];
    if (path === "/robots.txt") return { type: "text/plain", body: "User-agent: *\nDisallow: /api/price/L-3" };
    if (path.startsWith("/p/"))
      return headers["if-none-match"] ? { status: 304 } : { headers: { etag: '"a"' }, body: scriptedPage(id) };
    if (path === "/api/price/L-1") return redirectTo("/api/moved/1");
    if (path === "/api/price/L-2" && !hasFailed) {
      hasFailed = true;
      return { status: 502 };
    }
    if (path.startsWith("/api/")) return json({ cents: cents[id] });
  }
  const { shop, site, crawlHere } = await setUpCrawl(onTestFinished, { products: 4, answer });
  await publishRules(site.db, (await ensureDomain(site.db, shop.domain)).id, RULES, { author: "operator" });

  expect(pricesOf(await crawlHere(shop.sitemap))).toMatchObject({ 0: "12.90", 1: "13.90", 2: "14.90" });
  cents[0] = 1190;
  expect(pricesOf(await crawlHere(shop.sitemap))).toMatchObject({ 0: "11.90", 1: "13.90", 2: "14.90" });

  expect(shop.countOf("/api/price/L-3")).toBe(0);
  expect(shop.requests.filter(({ path }) => path === "/p/0").map(({ status }) => status)).toEqual([200, 304]);
  const stored = await site.sql`
    select count(*)::int as captures, count(distinct parts->0->'location')::int as copies from captures
    where url ~ '/p/[01]$' group by url order by url`;
  expect(stored).toEqual([
    { captures: 2, copies: 2 },
    { captures: 2, copies: 1 },
  ]);
});

function capture(id, day, value) {
  const url = `https://a.example/p/${id}`;
  const part = { method: "GET", requestBody: null, status: 200 };
  const data = { kind: "data", ...part, contentType: "application/json", body: Buffer.from(JSON.stringify(value)) };
  const parts = [
    { kind: "rendered", ...part, url, contentType: "text/html", body: Buffer.from(scriptedPage(id, "/* drawn */")) },
    { ...data, name: "offer", url: `https://a.example/api/price/L-${id}` },
    { ...data, url: "https://a.example/graphql", method: "POST", requestBody: '{"q":"é"}' },
  ];
  return { ...responseCapture(url, day, 200, scriptedPage(id)), parts };
}

async function setUpArchive(captures) {
  const site = await createInstallation(onTestFinished);
  await publishRules(site.db, (await ensureDomain(site.db, "a.example")).id, RULES, { author: "operator" });
  const local = await localServices(site, pool);
  await local.take(captures);
  return { site, local };
}

test("parts outlive the day that first stored them, and come whole through a backup and a WARC export", async () => {
  const kept = capture(1, ago(2), { cents: 1290 });
  const { site, local } = await setUpArchive([capture(1, ago(41), { cents: 1290 })]);
  await local.take([kept]);
  expect(await site.sql`select distinct parts->1->'location' from captures`).toHaveLength(1);
  const { id } = await findDomain(site.db, "a.example");
  await judgeDomain({ ...local.services, config: { publicUrl: "http://127.0.0.1" } }, id);
  await site.sql`update imported_days set imported_at = now() - interval '60 days'`;
  expect(await applyRetention(local.services, NEVER)).toMatchObject({ copied: 1 });
  await applyRetention(local.services, NEVER);
  expect((await local.services.archive.listDays()).map(({ day }) => day)).toEqual([ago(2)]);

  const [backup, warc] = ["backup.tar.gz", "pages.warc.gz"].map((name) => join(site.dataDir, name));
  await site.succeed("backup", backup);
  const copy = await createInstallation(onTestFinished, { template: "template0" });
  await copy.succeed("restore", backup);
  await copy.succeed("export", "--format", "warc", "--out", warc);

  const items = [];
  for await (const item of readWarc(warc)) items.push(item);
  expect(items).toMatchObject([{ kind: "skipped" }, { capture: { url: kept.url, parts: kept.parts } }]);
  expect(
    gunzipSync(await readFile(warc))
      .toString()
      .match(/(?<=WARC-Type: )\w+/g)
      .join(),
  ).toBe("warcinfo,response,conversion,request,response,request,response");
  for await (const { body } of readCaptures(site.db, {}))
    expect((await readWhole(local.services.archive, body)).parts).toEqual(kept.parts);
});

test("a WARC file that ends among a page's parts gives no page without its price", async () => {
  const site = await createInstallation(onTestFinished);
  const whole = gunzipSync(warcOf([capture(1, ago(1), { cents: 1290 })]));
  const items = [];
  for await (const item of readWarc(await site.file("cut.warc", whole.subarray(0, whole.lastIndexOf("WARC/1.1")))))
    items.push(item);
  expect(items).toEqual([
    { kind: "damaged", where: "https://a.example/p/1", reason: expect.stringMatching(/missing/) },
  ]);
});

test("when a response changes its shape, a rule is suggested and replayed from the archive", async () => {
  const ids = [1, 2, 3, 4];
  const { site, local } = await setUpArchive([
    ...ids.map((id) => capture(id, ago(2), { cents: 1000 + id })),
    ...ids.map((id) => capture(id, ago(1), { offer: { amount: `10.0${id}` } })),
  ]);

  const domain = await findDomain(site.db, "a.example");
  const [best] = (await suggestFix(local.services, { domain, field: "price", day: ago(1) })).suggestions;

  expect(best).toMatchObject({ rule: { request: "offer", path: "offer.amount" }, matched: 4, changed: 0 });
  await publishRules(site.db, domain.id, best.rules, { author: "operator" });
  const replay = await local.replay("a.example", { from: ago(1), to: ago(1) });
  expect(replay).toMatchObject({ pages: 4, unreadable: 0, fields: { price: { gained: 4 } } });
});
