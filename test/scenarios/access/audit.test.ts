import { afterCommit, audited } from "@crawldeck/db/audit/record";
import { setPaused } from "@crawldeck/db/domains/control";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { saveChannel } from "@crawldeck/pipeline/notify/channels";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WEBHOOK_SECRET } from "../../support/alerts/receivers";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";
import { startPlainShop } from "../../support/plain-shop";

const domain = "audited.example";
const REFUSAL = "the log takes no row";
const TABLES = ["domains", "backlog", "rule_versions", "replays", "silences", "channels", "deliveries", "retention"];
let site;
let api;
let receiver;
let channel;
let id;

beforeAll(async () => {
  site = await createInstallation();
  api = await startLocalApi(site);
  receiver = await startPlainShop();
  ({ id } = await ensureDomain(site.db, domain));
  const config = { type: "webhook", url: receiver.url, secret: WEBHOOK_SECRET };
  channel = await saveChannel(site.db, { name: "Hook", allowPrivate: true, config });
  await site.sql.unsafe(`
    create function refuse() returns trigger language plpgsql as $$ begin raise '${REFUSAL}'; end $$;
    create trigger refuse before insert on audit_log for each row when (new.by <> 'test') execute function refuse()`);
});
afterAll(() => Promise.all([receiver.close(), api.close().then(site.close)]));

const stored = () => site.sql.unsafe(TABLES.map((table) => `select t::text from ${table} t`).join(" union all "));
const shop = () => ({ url: receiver.url, settings: { allowPrivate: true } });
const scope = { from: "2026-01-01", to: "2026-01-02" };
const trpc = (path, input) => [path, async () => (await api.post(path, input())).text()];

async function post(path, body) {
  const headers = { "content-type": "application/json" };
  await fetch(`${api.url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  return api.logged.at(-1);
}

test.each([
  trpc("domains.setPaused", () => ({ domain, isPaused: true })),
  trpc("domains.updateSettings", () => ({ domain, settings: { freshnessHours: 3 } })),
  trpc("domains.remove", () => ({ domain })),
  trpc("shops.add", shop),
  trpc("shops.addList", () => ({ ...shop(), list: { text: "new.example" } })),
  trpc("shops.probe", shop),
  trpc("rules.publish", () => ({ domain, text: "fields: { name: { css: h1 } }" })),
  trpc("replays.start", () => ({ domain, scope })),
  trpc("retention.set", () => ({ days: 9 })),
  trpc("notifications.sendTest", () => channel),
  trpc("notifications.remove", () => channel),
  ["POST /domains", () => post("/domains", shop())],
  ["POST /replays", () => post("/replays", { domain, ...scope })],
  ["crawl", async () => (await site.run("crawl", receiver.url, "--allow-private")).stderr],
  ["archive retention", async () => (await site.run("archive", "retention", "9")).stderr],
])("%s does nothing when its audit row cannot be written, and says so", async (_, act) => {
  const before = await stored();
  expect(await act()).toContain(REFUSAL);
  expect(await stored()).toEqual(before);
  expect(receiver.requests).toEqual([]);
});

test("what waits for the commit sees the change, and is dropped with it", async () => {
  const seen = [];
  const pause = (by) =>
    audited(
      site.db,
      () => ({ by, action: "domains.setPaused" }),
      async (tx) => {
        await setPaused(tx, id, true);
        await afterCommit(tx, async () => void seen.push(...(await site.sql`select is_paused from domains`)));
      },
    );
  await expect(pause("refused")).rejects.toThrow();
  await pause("test");
  expect(seen).toEqual([{ is_paused: true }]);
});
