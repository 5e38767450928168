import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { restoreBackup } from "@crawldeck/cli/backup/restore-backup";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { startCrawl } from "@crawldeck/db/domains/start-crawl";
import { migrate } from "@crawldeck/db/migrate";
import { listChannels } from "@crawldeck/db/notifications/channels";
import { expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../support/installation";
import { NEVER } from "../support/local-services";
import { startPlainShop } from "../support/plain-shop";
import { until } from "../support/until";

/** A backup at the first migration, of two demo shops. Every release must open it, so it is never made again. */
const STORED = fileURLToPath(new URL("../fixtures/store-0.1.0.tar.gz", import.meta.url));
const [SHOP, BROKEN_DAY] = ["brand-redesign.example", "2026-12-23"];

const createBare = () => createInstallation(onTestFinished, { template: "template0" });

test("the first release's store opens, and a backup of it in mid-crawl is restored and replayed", async () => {
  const site = await createBare();
  await restoreBackup(STORED, site, NEVER);
  const { api, stop } = await site.start(["up"]);
  expect((await api.alerts.list.query({})).alerts).toMatchObject([{ kind: "fill-rate", domain: SHOP, field: "price" }]);
  expect(await api.replays.get.query({ id: "1" })).toMatchObject({ pages: 40, fields: { price: { gained: 20 } } });
  expect(await listChannels(site.db)).toMatchObject([{ name: "Team hook", type: "webhook" }]);

  const shop = await startPlainShop(onTestFinished, { products: 5000 });
  await startCrawl(site.db, { urls: [shop.sitemap], settings: { allowPrivate: true, rate: 20 } });
  await until("pages are recorded", async () => (await site.sql`select from products`).length > 48);
  await site.sql`create table notes as select 'An analyst was here' as note`;
  const backup = join(site.dataDir, "backup.tar.gz");
  await site.succeed("backup", backup);
  await stop();
  expect((await stat(backup)).mode & 0o777).toBe(0o600);

  const copy = await createInstallation(onTestFinished, { embedded: true });
  expect(await copy.run("restore", backup)).toMatchObject({ status: 0, stderr: expect.stringMatching(/: notes\./) });
  const [replay, verified] = await Promise.all([
    copy.json("replay", "--domain", SHOP, "--date", BROKEN_DAY),
    copy.succeed("archive", "verify"),
  ]);
  // The rules came along, or no price would be gained; and so did the sequences, or the id would be taken.
  expect(replay).toMatchObject({ id: "2", pages: 40, unreadable: 0, fields: { price: { gained: 20, lost: 0 } } });
  expect(Number(/^Read (\d+) captures, and none is damaged/.exec(verified)[1])).toBeGreaterThan(296);
});

test("a bad backup or a used target is refused, with nothing restored", async () => {
  const [site, files] = await Promise.all([createBare(), createInstallation(onTestFinished)]);
  const whole = await readFile(STORED);
  const edited = (from, to) => gzipSync(Buffer.from(gunzipSync(whole).toString("latin1").replace(from, to), "latin1"));
  const cases = [
    [whole.subarray(0, 150_000), /cut short or damaged/],
    [whole.subarray(0, -4), /cut short or damaged/],
    [Buffer.from(whole).fill(7, 200_000, 200_010), /cut short or damaged/],
    [gzipSync("<html>"), /not a file made by/],
    ["", /not a file made by/],
    [edited('"format":1', '"format":2'), /newer format/],
    [edited('"migratedTo":1', '"migratedTo":9'), /newer Crawldeck/],
    // The last of the tables, so that all the others have been loaded by then.
    [edited(/(rule_versions\.1\.copy[^\t]*)1\t/, "$1x\t"), /invalid input syntax.*Nothing was restored/],
  ];
  for (const [bytes, message] of cases) {
    await expect(restoreBackup(await files.file("backup", bytes), site, NEVER)).rejects.toThrow(message);
  }
  await expect(restoreBackup(STORED, files, NEVER)).rejects.toThrow(/is not empty: it holds backup/);
  await expect(restoreBackup(STORED, { ...files, dataDir: site.dataDir }, NEVER)).rejects.toThrow(
    /database is not empty/,
  );
  expect(await readdir(site.dataDir)).toEqual([]);
  expect(await site.sql`select from pg_tables where schemaname in ('public', 'drizzle')`).toHaveLength(0);
});

test("processes that start together apply each migration once", async () => {
  const site = await createBare();
  await Promise.all([1, 2, 3, 4].map(() => migrate(site.databaseUrl, SHIPPED.migrations)));
  const files = (await readdir(SHIPPED.migrations)).filter((name) => name.endsWith(".sql"));
  expect(await site.sql`select from drizzle.__drizzle_migrations`).toHaveLength(files.length);
});
