import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { readWarc } from "@crawldeck/archive/warc/read-warc";
import { exportWarc } from "@crawldeck/cli/replay/export-warc";
import { importCaptures } from "@crawldeck/pipeline/ingest/import/import-captures";
import { ParseError } from "@crawldeck/pipeline/pool/parse-error";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { jsonLd } from "../../../packages/extract/src/test-page";
import { createInstallation } from "../../support/installation";
import { createTestPool, localServices } from "../../support/local-services";
import { productCapture, responseCapture, warcOf } from "../../support/shop-history";

const pool = createTestPool();
afterAll(() => pool.close());
const lamp = (n) => `https://shop.example/p/${n}`;

test("a file that is not WARC stops the import; a truncated one imports what is whole and names the rest", async () => {
  const site = await createInstallation(onTestFinished);
  const whole = warcOf([1, 2, 3].map((n) => productCapture(`${lamp(n)}?utm_source=mail`, "2020-03-14T10:00:00Z")));
  const wholeFile = await site.file("whole.warc.gz", whole);
  const refused = await site.run("import", wholeFile, await site.file("notes.txt", "hello"));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("notes.txt is not a WARC file") });
  expect(await site.sql`select from domains`).toHaveLength(0);

  const cut = await site.run("import", await site.file("cut.warc.gz", whole.subarray(0, -60)));
  expect(cut.status).toBe(1);
  expect(cut.stdout).toMatch(/Imported 2 captures.*Left out 1 damaged record/);
  expect(cut.stderr).toMatch(/Left out .*cut\.warc\.gz, record 3/);
  expect(cut.stderr).toContain("go back to 2020-03-14, beyond the retention of 30 days");

  expect(await site.sql`select from unjudged_spans`).toHaveLength(0);

  const { services } = await localServices(site, pool);
  expect(await importCaptures(services, readWarc(wholeFile))).toMatchObject({ imported: 1, known: 2 });
  expect((await site.sql`select url from products order by url`).map(({ url }) => url)).toEqual([1, 2, 3].map(lamp));
  expect(await site.sql`select from frontier union all select from backlog`).toHaveLength(0);
});

test("errors, block pages, revisits and same-second retries are kept, and equal bodies are stored once", async () => {
  const site = await createInstallation(onTestFinished);
  const { take } = await localServices(site, pool);
  const revisit = (url, day, refersToDate) => ({
    kind: "revisit",
    url,
    fetchedAt: new Date(day),
    refersToUrl: url,
    refersToDate,
  });
  const items = [
    revisit(lamp(1), "2026-03-16", new Date("2026-03-14")),
    responseCapture(lamp(1), "2026-03-14", 503, "busy"),
    productCapture(lamp(1), "2026-03-14"),
    responseCapture(lamp(1), "2026-03-15", 304),
    responseCapture(lamp(2), "2026-03-14", 403, "<html>no"),
    responseCapture(`${lamp(2)}?utm_source=x`, "2026-03-14", 301, "", { location: lamp(2) }),
    responseCapture("https://cdn.example/a.png", "2026-03-14", 200, "PNG", { "content-type": "image/png" }),
    revisit(lamp(3), "2026-03-16", null),
    productCapture(lamp(4), "2099-01-01"),
  ];
  expect(await take(items)).toMatchObject({ imported: 5, pages: 3, reused: 2, skipped: 2, unresolved: 1, damaged: 1 });
  expect(await take(items)).toMatchObject({ imported: 0, known: 5 });
  expect(await take([productCapture(lamp(1), "2026-03-20")])).toMatchObject({ imported: 1, reused: 1 });

  const kinds = await site.sql`
    select kind, count(*)::int, count(distinct (segment, "offset"))::int as bodies from captures group by 1 order by 1`;
  expect(kinds.map(Object.values)).toEqual([
    ["blocked", 1, 1],
    ["error", 1, 1],
    ["page", 4, 1],
  ]);
  expect(await site.sql`select name from domains`).toEqual([{ name: "shop.example" }]);

  const failing = await localServices(site, { run: () => Promise.reject(new ParseError("it hung")) });
  expect(await failing.take([productCapture(lamp(5), "2026-03-14")])).toMatchObject({ imported: 1, unextracted: 1 });
});

test("an export holds each visit under its own date, and damage costs only the damaged capture", async () => {
  const site = await createInstallation(onTestFinished);
  const { take, services, replay } = await localServices(site, pool);
  const captures = [
    productCapture(lamp(1), "2026-03-13"),
    productCapture(lamp(1), "2026-03-14T01:00Z"),
    productCapture(lamp(2), "2026-03-14T02:00Z"),
  ];
  await take(captures);
  async function exported(history) {
    const out = new PassThrough();
    const [bytes] = await Promise.all([buffer(out), exportWarc(services, { history }, out).finally(() => out.end())]);
    const found = [];
    for await (const { capture } of readWarc(await site.file("out.warc.gz", bytes))) if (capture) found.push(capture);
    return found;
  }
  expect(await exported(true)).toMatchObject(captures);
  await site.sql`update captures set status = 404 where fetched_at = ${captures[1].fetchedAt}`;
  expect((await exported(true)).map(({ status }) => status)).toEqual([200, 404, 200]);
  await site.sql`update captures set status = 304 where status = 404`;
  expect(await exported(false)).toMatchObject(captures.slice(1));

  const [{ segment }] = await site.sql`select segment from captures where url = ${lamp(2)}`;
  const path = join(site.dataDir, "archive", segment);
  await writeFile(path, (await readFile(path)).subarray(0, -5));
  const verified = await site.run("archive", "verify");
  expect(verified).toMatchObject({ status: 1, stderr: expect.stringContaining("Damaged: 1 of 3 captures") });
  expect(verified.stdout).toContain(`${lamp(2)} at 2026-03-14T02:00:00.000Z`);
  const replayed = await site.run("replay", "--domain", "shop.example", "--date", "2026-03-14");
  const backfilled = await site.run("backfill", "--replay", "1");
  for (const { status, stdout, stderr } of [replayed, backfilled]) {
    expect([status, stdout]).toEqual([1, expect.stringContaining("Left out 1 of 2 captures")]);
    expect(stderr).toContain(`Left out ${lamp(2)} at`);
  }
  expect(await site.sql`select state from backfills`).toEqual([{ state: "written" }]);

  expect(await take([productCapture(lamp(2), "2026-03-15")])).toMatchObject({ imported: 1, reused: 0 });
  expect(await replay("shop.example", { from: "2026-03-15", to: "2026-03-15" })).toMatchObject({ pages: 1 });
});

test("a dated sale is read as on the day of each capture, from one body and in a replay too", async () => {
  const site = await createInstallation(onTestFinished);
  const { take, replay } = await localServices(site, pool);
  const priceSpecification = [{ price: 39, validThrough: "2026-03-13" }, { price: 49 }];
  const page = jsonLd({ "@type": "Product", name: "Lamp", offers: { priceCurrency: "EUR", priceSpecification } });
  for (const day of [13, 14]) await take([responseCapture(lamp(1), `2026-03-${day}T10:00Z`, 200, page)]);
  expect(await site.sql`select price from price_runs order by from_at`).toEqual([
    { price: "39.00" },
    { price: "49.00" },
  ]);
  expect(await replay("shop.example", { from: "2026-03-13", to: "2026-03-14" })).toMatchObject({ differing: 0 });
});
