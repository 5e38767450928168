import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { restoreBackup } from "@crawldeck/cli/backup/restore-backup";
import { startUndo } from "@crawldeck/db/backfills/control";
import { requireDomain } from "@crawldeck/db/domains/find";
import { requireReplay } from "@crawldeck/db/replays/find";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { runBackfill } from "@crawldeck/pipeline/replay/run-backfill";
import { expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../support/installation";
import { startLocalApi } from "../support/local-api";
import { createTestPool, localServices, NEVER } from "../support/local-services";
import { range } from "../support/plain-shop";
import { ratedPage } from "../support/rated-page";
import { jsonLines } from "../support/run-cli";
import { responseCapture } from "../support/shop-history";

const fixture = (ending) => fileURLToPath(new URL(`../fixtures/watched-0.1.0.${ending}`, import.meta.url));

/**
 * Release 0.1.0 made this backup, and gave these answers just before. It holds six days of 60 products, an acknowledged
 * alert, a backfill of MPNs, a replay, a token, and another shop's waiting queue. It is never made again.
 */
const { domain, token, cursor, history, answers } = JSON.parse(gunzipSync(readFileSync(fixture("json.gz"))).toString());
const RELEASED_FIELDS = 13;

test("a watched shop answers as it did in 0.1.0, and its new fields are watched but are no change", async () => {
  const site = await createInstallation(onTestFinished, { template: "template0" });
  const { madeAt } = await restoreBackup(fixture("tar.gz"), site, NEVER);
  const [api, pool] = [await startLocalApi(site), createTestPool()];
  onTestFinished(() => Promise.all([api.close(), pool.close()]));
  const read = async (path) => (await fetch(api.url + path, { headers: { authorization: `Bearer ${token}` } })).text();
  const list = async (path) => JSON.parse(await read(`/api/v1/${path}`)).data;
  const exported = async () => jsonLines(await read("/api/v1/export?history=true"));
  const changes = async () => (await list(`changes?limit=1000&cursor=${cursor}`)).map(({ type }) => type);

  const asReleased = (key, value) =>
    key === "fields" && Array.isArray(value) ? value.slice(0, RELEASED_FIELDS) : value;
  for (const [path, answer] of Object.entries(answers)) {
    expect(JSON.parse(await read(path), asReleased), path).toMatchObject(answer);
  }
  expect(await exported()).toMatchObject(history);
  // Nothing says when these were written, so an increment from before the upgrade has them all.
  const since = (ms) => read(`/api/v1/export?history=true&since=${new Date(Date.now() + ms).toISOString()}`);
  expect(jsonLines(await since(-3_600_000))).toMatchObject(history);
  expect(await since(1000)).toBe("");
  expect(await site.sql`select from frontier`).toHaveLength(9);
  const memories = await site.sql`
    select distinct on (url_key) memory from page_memories where domain_id = 1 order by url_key, hour desc`;
  expect(memories.filter(({ memory }) => memory.winners.rating === "json-ld")).toHaveLength(60);
  expect(memories.flatMap(({ memory }) => memory.lost)).toEqual(Array(20).fill("brand"));

  const local = await localServices(site, pool);
  const visit = (seconds, options) =>
    local.take(
      range(0, 60).map((id) =>
        responseCapture(`http://${domain}/p/${id}`, Date.parse(madeAt) + seconds * 1000, 200, ratedPage(id, options)),
      ),
    );
  await visit(5);
  expect((await list(`products?domain=${domain}`)).map(({ product }) => product.images.length)).toEqual(
    Array(60).fill(3),
  );
  expect(await changes()).toEqual([]);

  const withMpn = async () => (await exported()).filter(({ product }) => product.mpn).length;
  expect(await withMpn()).toBe(240);
  const replay = await requireReplay(site.db, 1);
  await startUndo(site.db, replay, { author: "test" });
  await runBackfill(site.db, replay.backfill.id, NEVER);
  expect([await withMpn(), await changes()]).toEqual([120, Array(120).fill("reverted")]);

  await visit(10, { hasRating: false });
  await judgeDomain(site, (await requireDomain(site.db, domain)).id);
  expect(await list("alerts?state=open")).toMatchObject([
    { field: "rating", summary: expect.stringContaining("lost on 60 of 60 page visits") },
    { id: "1", field: "brand", acknowledgedBy: "dana", acknowledgedNote: "Asked the shop" },
  ]);
});
