import { acknowledgeAlerts } from "@crawldeck/db/alerts/acknowledge";
import { findAlert } from "@crawldeck/db/alerts/find";
import { listAlerts } from "@crawldeck/db/alerts/list";
import { oldestNeededByAlerts } from "@crawldeck/db/alerts/oldest-needed";
import { listDomainsToJudge } from "@crawldeck/db/drift/progress";
import { readObservations } from "@crawldeck/db/drift/read-unjudged";
import { dayOf } from "@crawldeck/model/day";
import { acceptAlert } from "@crawldeck/pipeline/alerts/accept-alert";
import { chartFill } from "@crawldeck/pipeline/monitor/chart-fill";
import { judgeNextBatch } from "@crawldeck/pipeline/monitor/judge-domain";
import { summarizeFill } from "@crawldeck/pipeline/monitor/summarize-fill";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { daysAgo, recordedHistory, thirdWithoutPrice } from "../../support/alerts/history";
import { createInstallation } from "../../support/installation";

let site;
beforeAll(async () => {
  site = await createInstallation();
});
afterAll(() => site.close());

const alertsOf = async ({ name }) => (await listAlerts(site.db, { domain: name, state: "all" })).alerts;
const chartOf = ({ name }, more = {}) =>
  chartFill(site.db, {
    domain: name,
    field: "price",
    from: dayOf(daysAgo(14)),
    to: dayOf(daysAgo(0)),
    step: "day",
    ...more,
  });

test("history gives the same alerts and fill rates in any order of arrival, also with judges side by side", async () => {
  const brandBreak = (n) => (n % 20 === 3 ? { price: null } : {});
  const story = [undefined, undefined, brandBreak, undefined, undefined, thirdWithoutPrice];
  async function outcome(name, arrive) {
    const shop = await recordedHistory(site.db, name);
    await arrive(
      shop,
      story.map((change, i) => shop.day(story.length - i, change)),
    );
    const alerts = (await alertsOf(shop)).filter(({ resolution }) => resolution !== "withdrawn");
    const { points } = await chartOf(shop, { step: "hour" });
    return { points, alerts: alerts.map(({ summary, onsetAt, resolution }) => ({ summary, onsetAt, resolution })) };
  }

  const atOnce = await outcome("at-once.example", (shop, days) => shop.record(...days));
  expect(atOnce.alerts).toMatchObject([
    { resolution: null, onsetAt: daysAgo(1).toISOString() },
    { resolution: "recovered", summary: expect.stringContaining("in brand “Brand 3”") },
  ]);
  const backwards = await outcome("backwards.example", async (shop, days) => {
    for (const day of days.toReversed()) await shop.record(day);
  });
  expect(backwards).toEqual(atOnce);
  const scattered = await outcome("scattered.example", (shop, days) =>
    Promise.all([0, 1, 2].map((part) => shop.record(days.flat().filter((_, i) => Math.floor(i / 97) % 3 === part)))),
  );
  expect(scattered).toEqual(atOnce);
});

test("a worker alerts on a small shop that lost every price, once no more of its pages come", async () => {
  const shop = await recordedHistory(site.db, "small.example", 40);
  const passAt = (minutesAgo, change) =>
    shop.day(0, change).map((visit, n) => ({ ...visit, at: new Date(Date.now() - minutesAgo * 60_000 + n * 100) }));
  await shop.store([...passAt(3), ...passAt(2, () => ({ price: null }))]);
  await judgeNextBatch(site.db, shop.id, { settle: true });
  expect(await alertsOf(shop)).toEqual([]);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5 * 60_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(await listDomainsToJudge(site.db)).toContain(shop.id);
  await judgeNextBatch(site.db, shop.id, { settle: true });
  expect(await alertsOf(shop)).toMatchObject([{ field: "price", severity: "critical", resolution: null }]);
  vi.setSystemTime(Date.now() + 60_000);
  expect(await listDomainsToJudge(site.db)).not.toContain(shop.id);
});

test("a late day keeps an alert's id and acknowledgement, and moves its onset", async () => {
  const shop = await recordedHistory(site.db, "late.example");
  await shop.record(shop.day(4), shop.day(3), shop.day(1, thirdWithoutPrice));
  const [{ id }] = await alertsOf(shop);
  await acknowledgeAlerts(site.db, { ids: [id], by: "on-call" });
  await shop.record(shop.day(2, thirdWithoutPrice));
  await shop.judge();

  expect(await alertsOf(shop)).toMatchObject([{ id, acknowledgedBy: "on-call", onsetAt: daysAgo(2).toISOString() }]);
  const { timeline, examples } = await findAlert(site.db, id);
  expect(timeline.map(({ type }) => type)).toEqual(["acknowledged", "fired"]);
  expect(examples[0]).toMatchObject({ before: "json-ld", lastGood: { value: expect.stringMatching(/^\d+\.00$/) } });
  expect(dayOf(new Date(examples[0].lastGood.at))).toBe(dayOf(daysAgo(3)));
  expect(await oldestNeededByAlerts(site.db)).toContainEqual({ domainId: shop.id, from: daysAgo(4) });
});

test("while history is still arriving, the drift job opens no alert that the next day may end", async () => {
  const shop = await recordedHistory(site.db, "importing.example");
  const round = () => judgeNextBatch(site.db, shop.id, { settle: true });
  await shop.store([...shop.day(3), ...shop.day(2, thirdWithoutPrice)]);
  await round();
  expect(await alertsOf(shop)).toEqual([]);
  await round();
  expect(await alertsOf(shop)).toHaveLength(1);
});

test("new pages are judged without the old observations, which retention may have dropped", async () => {
  const shop = await recordedHistory(site.db, "swept.example");
  await shop.record(shop.day(5), shop.day(4), shop.day(3));
  await site.sql`delete from observation_log where domain_id = ${shop.id} and observed_at < ${daysAgo(3)}`;
  await shop.record(shop.day(2, thirdWithoutPrice));
  await site.sql`delete from observation_log where domain_id = ${shop.id}`;
  await shop.record(shop.day(1, thirdWithoutPrice));

  expect(await alertsOf(shop)).toMatchObject([
    { resolvedAt: null, summary: expect.stringContaining("lost on 140 of") },
  ]);
  expect((await chartOf(shop)).points).toHaveLength(5);
});

test("an accepted loss stays accepted when history is judged again", async () => {
  const shop = await recordedHistory(site.db, "accepted.example");
  await shop.record(shop.day(6), shop.day(4, thirdWithoutPrice));
  const [{ id }] = await alertsOf(shop);
  await acceptAlert(site.db, { id, by: "on-call" });
  await shop.record(shop.day(3, thirdWithoutPrice), shop.day(2, thirdWithoutPrice));
  await shop.record(shop.day(5));

  expect(await alertsOf(shop)).toMatchObject([{ id, resolution: "accepted" }]);
  expect((await chartOf(shop)).points.at(-1).band.baseline).toBe(170 / 240);
});

test("fill rates count pages, learn a baseline that the break leaves alone, and show a backfill apart", async () => {
  const shop = await recordedHistory(site.db, "counts.example");
  const price = async () => (await summarizeFill(site.db, shop.name))[0].fields.find(({ field }) => field === "price");
  await shop.record(shop.day(4, (n) => (n < 40 ? { price: null, availability: "out_of_stock" } : {})));
  expect(await price()).toMatchObject({ pages: 200, rate: 1, isLearning: true, band: null });

  await shop.record(shop.day(2, thirdWithoutPrice), shop.day(1, thirdWithoutPrice));
  const [alert] = await alertsOf(shop);
  expect(await price()).toMatchObject({ pages: 240, filled: 170, band: { baseline: 1 }, alertId: alert.id });

  await site.sql`
    with mended as (
      insert into observation_contents (digest, domain_id, url_key, seen_at, url, sources)
      select gen_random_uuid(), domain_id, url_key, observed_at, url, sources || '{"price": {}}' from observations
      where domain_id = ${shop.id} and observed_at >= ${daysAgo(1)} returning *)
    insert into observation_log (domain_id, url_key, observed_at, revision, extractor_version, digest)
    select domain_id, url_key, seen_at, 1, 1, digest from mended`;
  const { points, onsets } = await chartOf(shop);
  expect(points).toMatchObject([
    { filled: 200 },
    { filled: 170, repaired: 170, wins: { "json-ld": 170 } },
    { repaired: 240 },
  ]);
  expect(onsets).toEqual([{ alertId: alert.id, atMs: Date.parse(alert.onsetAt) }]);
  expect((await chartOf(shop, { brand: "BRAND 0" })).points).toMatchObject([
    { pages: 10 },
    { pages: 12, filled: 9 },
    { repaired: 12 },
  ]);
});

test("the command lists and acknowledges alerts, and refuses an unknown one", async () => {
  const shop = await recordedHistory(site.db, "command.example");
  await shop.record(shop.day(2), shop.day(1, thirdWithoutPrice));
  const [{ id }] = await alertsOf(shop);
  const [acknowledged, unknown] = await Promise.all([
    site.run("alerts", "ack", id, "--by", "on-call"),
    site.run("alerts", "ack", "999"),
  ]);

  expect(acknowledged.stdout).toBe(`Alert ${id} is acknowledged by on-call.\n`);
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining("There is no alert 999") });
  expect((await site.json("alerts")).alerts.find((alert) => alert.id === id)).toMatchObject({
    kind: "fill-rate",
    domain: shop.name,
    field: "price",
    onsetAt: daysAgo(1).toISOString(),
    acknowledgedBy: "on-call",
  });
});

test("the detector gets a bulky value only when a check compares it", async () => {
  const shop = await recordedHistory(site.db, "bulky.example", 1);
  await shop.store(shop.day(1, () => ({ description: "Long", custom: { size: "L" } })));
  const start = { domainId: shop.id, cursorAt: null, cursorKey: null };
  const read = async (compared) => (await readObservations(site.db, start, 1, compared))[0].product;
  expect(await read(["description", "custom.size"])).toMatchObject({ description: "Long", custom: { size: "L" } });
  expect(await read(["price"])).not.toHaveProperty("description");
});
