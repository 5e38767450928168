import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { restoreBackup } from "@crawldeck/cli/backup/restore-backup";
import { writeBackup } from "@crawldeck/cli/backup/write-backup";
import { openStore } from "@crawldeck/cli/open-store";
import { SHIPPED } from "@crawldeck/cli/shipped-files";
import { urlKey } from "@crawldeck/core/url/url-key";
import { migrate } from "@crawldeck/db/migrate";
import { startCrawl } from "@crawldeck/pipeline/crawl/start-crawl";
import { listChannels } from "@crawldeck/pipeline/notify/channels";
import { expect, onTestFinished, test } from "vitest";
import { FAST } from "../support/crawling";
import { createInstallation } from "../support/installation";
import { NEVER } from "../support/local-services";
import { startPlainShop } from "../support/plain-shop";
import { migrateAsReleased } from "../support/released-schema";
import { jsonLines } from "../support/run-cli";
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

test("a product that 0.1.0 lost to a redirect is listed and fetched again, and a rule's stale twin leaves", async () => {
  const [site, shop] = await Promise.all([createBare(), startPlainShop(onTestFinished, { products: 2 })]);
  await migrateAsReleased(site);
  const [{ id }] = await site.sql`
    insert into domains (name, settings) values (${shop.domain}, '{"urlRules": {"dropParams": ["c"]}}') returning id`;
  for (const [path, target] of [["/p/0", "/maintenance"], ["/p/1"], ["/p/1?c=red"], ["/old/1", "/p/1"]]) {
    const [url, targetKey] = [shop.url + path, target ? urlKey(shop.url + target) : null];
    await site.sql`insert into urls (domain_id, key, url, kind, follows_links, depth, pass, state, target_key, visited_at)
      values (${id}, ${urlKey(url)}, ${url}, 'page', false, 0, 0, ${target ? "alias" : "fetched"}, ${targetKey}, '2026-03-15Z')`;
    await site.sql`insert into products (domain_id, url_key, url, observed_at, product, sources, extractor_version, is_alias)
      values (${id}, ${urlKey(url)}, ${url}, '2026-03-14Z', '{"price": "10.00", "variants": []}', '{}', 1, ${Boolean(target)})`;
  }
  await site.sql`delete from pending_changes`;

  await migrate(site.databaseUrl, SHIPPED.migrations);
  expect(await site.sql`select type, url from pending_changes`).toEqual([{ type: "gone", url: `${shop.url}/p/0` }]);
  expect(await site.sql`select gone_reason as reason from products where url like '%/p/0' and not is_alias`).toEqual([
    { reason: "redirect" },
  ]);
  const rows = jsonLines(await site.succeed("crawl", ...FAST, shop.sitemap));
  expect(rows.map(({ url, state, product }) => `${url} ${state} ${product.price}`).sort()).toEqual([
    `${shop.url}/p/0 current 10.50`,
    `${shop.url}/p/1 current 11.50`,
  ]);
  expect(await site.sql`select from products where not is_alias`).toHaveLength(2);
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

test("a damaged or empty installation never replaces a backup, and what is left of it can be restored", async () => {
  const [site, copy, empty] = await Promise.all([createBare(), createBare(), createInstallation(onTestFinished)]);
  await restoreBackup(STORED, site, NEVER);
  const backup = await empty.file("backup.tar.gz", "");
  const backUp = (from = site) => writeBackup(from, from.dataDir, backup);
  const [{ segment, length, captures }] = await site.sql`
    select segment, max(length) filter (where "offset" = 0) as length, count(*)::int as captures
    from captures group by 1 order by 3 desc, 1 limit 1`;
  const [{ onReference }] = await site.sql`
    select count(*)::int as "onReference" from captures where segment = ${segment} and "offset" = 0`;
  const path = join(site.dataDir, "archive", segment);
  const [spare, bytes] = [path.replace(".seg", ".0.ref"), await readFile(path)];

  await writeFile(spare, "");
  expect(await backUp()).toEqual({ damaged: 0, beside: null });
  const good = await readFile(backup);
  await writeFile(path, Buffer.from(bytes).fill(7, length - 9, length));
  expect((await backUp()).damaged).toBeGreaterThan(onReference);
  await rm(path);
  await mkdir(path);
  expect((await backUp()).damaged).toBe(captures);
  await rm(path, { recursive: true });
  await expect(backUp(empty)).rejects.toThrow(/this installation has none/);

  await writeFile(path, "");
  const { status, stderr } = await site.run("backup", backup);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`lacks ${captures} captures`)]);
  expect(good.equals(await readFile(backup))).toBe(true);
  const beside = /Wrote (\S+partial\S+\.tar\.gz)/.exec(stderr)[1];
  expect(await restoreBackup(beside, copy, NEVER)).toMatchObject({ damaged: captures });
});

test("a restore bars its directory while it runs and once it is killed, and starts again at any step", async () => {
  const site = await createBare();
  const restore = () => restoreBackup(STORED, site, NEVER);
  const blocker = await site.sql.reserve();
  await blocker`select pg_advisory_lock(hashtext('crawldeck migrations'))`;
  const findWaiter = async (other = 0) => {
    const [waiter] = await site.sql`
      select pid from pg_stat_activity where datname = current_database() and wait_event = 'advisory' and pid <> ${other}`;
    return waiter?.pid;
  };

  const killed = site.spawn(["restore", STORED]);
  const first = await until("it waits for the database", () => findWaiter());
  killed.signal("SIGSTOP");
  await expect(restore()).rejects.toThrow(/Another restore is running/);
  await killed.stop("SIGKILL");
  await expect(openStore(site)).rejects.toThrow(/holds an unfinished restore/);

  // This attempt commits, moves the archive up, and then finds the next name taken.
  const stuck = restore().catch(({ message }) => message);
  await until("it waits too", () => findWaiter(first));
  await mkdir(join(site.dataDir, "unfinished-restore", "draft", "last"));
  await site.file("last", "");
  await blocker`select pg_advisory_unlock_all()`;
  blocker.release();
  expect(await stuck).toMatch(/ENOTDIR.*run it again/);
  expect(await readdir(site.dataDir)).toContain("archive");
  await expect(openStore(site)).rejects.toThrow(/holds an unfinished restore/);

  await restore();
  expect(await readdir(site.dataDir)).toEqual(["archive"]);
  expect(await writeBackup(site, site.dataDir, join(site.dataDir, "again"))).toMatchObject({ damaged: 0 });
  await rm(join(site.dataDir, "again"));
  await rm(join(site.dataDir, "archive"), { recursive: true });
  await expect(restore()).rejects.toThrow(/database is not empty/);
});

test("processes that start together apply each migration once", async () => {
  const site = await createBare();
  await Promise.all([1, 2, 3, 4].map(() => migrate(site.databaseUrl, SHIPPED.migrations)));
  const files = (await readdir(SHIPPED.migrations)).filter((name) => name.endsWith(".sql"));
  expect(await site.sql`select from drizzle.__drizzle_migrations`).toHaveLength(files.length);
});
