import { createGate } from "@crawldeck/api/access/create-gate";
import { guardRoutes } from "@crawldeck/api/access/guard-routes";
import { appRouter } from "@crawldeck/api/router";
import { createToken } from "@crawldeck/db/accounts/tokens";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { findDomain } from "@crawldeck/db/domains/find";
import { ROLES } from "@crawldeck/model/role";
import Fastify from "fastify";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startReceiver, WEBHOOK_SECRET } from "../../support/alerts/receivers";
import { createInstallation } from "../../support/installation";
import { addUsers, startLocalApi } from "../../support/local-api";

const RANKS = ["public", ...ROLES];
const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
  role: _def.meta?.role,
}));
const callers = [{ role: "public", via: "nothing", headers: {} }];
const as = {};
let site;
let api;

beforeAll(async () => {
  site = await createInstallation();
  await addUsers(site.db, { admin: "admin", operator: "operator", viewer: "viewer" });
  api = await startLocalApi(site);
  for (const role of ROLES) {
    const token = await createToken(site.db, { name: "walk", owner: role, role, days: null, by: "test" });
    const headers = await api.signIn(role);
    callers.push(
      { role, via: "cookie", headers },
      { role, via: "token", headers: { authorization: `Bearer ${token}` } },
    );
    as[role] = api.client(headers);
  }
});
afterAll(() => api.close().then(site.close));

/** Sends each caller to each entry, and lists the answers that its declared role does not explain. */
async function walk(entries, send, callers) {
  const wrong = [];
  for (const entry of entries) {
    await Promise.all(
      callers.map(async (caller) => {
        const status = await send(entry, caller);
        const isAllowed = RANKS.indexOf(caller.role) >= RANKS.indexOf(entry.role);
        const isRight = isAllowed
          ? ![401, 403].includes(status) && status < 500
          : status === (caller.role === "public" ? 401 : 403);
        if (!isRight) wrong.push({ ...entry, caller: caller.role, via: caller.via, status });
      }),
    );
  }
  return wrong;
}

/** A subscription answers 200, and gives a refusal as an event. */
async function subscribe(path, headers) {
  const response = await fetch(`${api.url}/trpc/${path}`, { headers });
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    const status = /"httpStatus":(\d+)/.exec(text)?.[1] ?? (text.includes("isDatabaseUp") && 200);
    if (status) return Number(status);
  }
}

test("every procedure declares a role, and only these are open to strangers, or let a viewer change something", () => {
  const paths = (isListed) => procedures.filter(isListed).map(({ path }) => path);
  expect(paths(({ role }) => !RANKS.includes(role))).toEqual([]);
  expect(paths(({ role }) => role === "public")).toEqual(["account.me", "account.signIn", "account.signOut"]);
  expect(paths(({ role, type }) => role === "viewer" && type === "mutation")).toEqual([
    "account.changePassword",
    "tokens.create",
    "tokens.revoke",
  ]);
  expect(paths(({ path, role }) => /^(users\.|audit\.|config\.|demo\.load)/.test(path) && role !== "admin")).toEqual(
    [],
  );
});

test("every procedure admits exactly the callers that have its role", async () => {
  // No schema takes this input, so an admitted call changes nothing.
  const send = async ({ path, type }, { headers }) =>
    type === "subscription" ? subscribe(path, headers) : (await api.post(path, 0, headers)).status;
  expect(
    await walk(
      procedures,
      send,
      callers.filter(({ via }) => via !== "cookie"),
    ),
  ).toEqual([]);
});

test("what was read for one dashboard is not handed to a stranger", async () => {
  const shared = { "crawldeck-reads": "shared" };
  const { headers } = callers.find(({ via }) => via === "cookie");
  const live = await fetch(`${api.url}/trpc/live`, { headers });
  onTestFinished(() => live.body.cancel());
  expect((await api.post("domains.names", null, { ...headers, ...shared })).status).toBe(200);
  expect((await api.post("domains.names", null, shared)).status).toBe(401);
});

test("every HTTP route admits exactly the callers that have its role, and a new one must declare it", async () => {
  const routes = api.server.declaredRoutes.filter(({ url }) => url !== "/trpc/:path");
  const isOpenToAll = ({ url }) => ["/healthz", "/readyz", "/*", "/api/v1/openapi.json"].includes(url);
  expect(routes.filter((route) => route.role === "public" && !isOpenToAll(route))).toEqual([]);
  expect(routes.filter(({ method, role }) => !["GET", "HEAD"].includes(method) && RANKS.indexOf(role) < 2)).toEqual([]);

  async function send({ method, url }, { headers }) {
    const response = await fetch(api.url + url.replace(/:\w+|\*/g, "1"), { method, headers });
    await response.body?.cancel();
    return response.status;
  }
  expect(routes.length).toBeGreaterThan(0);
  expect(await walk(routes, send, callers)).toEqual([]);

  const server = Fastify();
  guardRoutes(server, createGate(site.db, { host: "127.0.0.1" }));
  expect(() => server.get("/new", () => "")).toThrow("GET /new declares no role");
});

test("only an admin allows private addresses for a shop or its proxies", async () => {
  const shop = await startReceiver(onTestFinished);
  const settings = { allowPrivate: true };
  for (const [name, input] of [
    ["probe", { url: shop.url }],
    ["add", { url: shop.url }],
    ["addList", { list: { text: shop.url } }],
  ]) {
    await expect(as.operator.shops[name].mutate({ ...input, settings })).rejects.toThrow("Only an admin may allow");
    await expect(as.operator.shops[name].mutate(input)).rejects.toThrow(/private address|no new shop/);
  }
  const domain = new URL(shop.url).host;
  expect([shop.requests, await findDomain(site.db, domain)]).toEqual([[], null]);

  await ensureDomain(site.db, domain);
  const edit = (role, change) => as[role].domains.updateSettings.mutate({ domain, ...change });
  const withProxies = (...proxies) => ({ secrets: { headers: [], cookies: [], proxies } });
  await expect(edit("operator", { settings })).rejects.toThrow("Only an admin may allow");
  await edit("admin", { settings, ...withProxies(shop.url) });
  await edit("operator", { settings: { ...settings, rate: 3 }, ...withProxies({ index: 0, shown: shop.url }) });
  await expect(edit("operator", withProxies(`${shop.url}/other`))).rejects.toThrow("Only an admin may add a proxy");
  await edit("operator", { settings: { allowPrivate: false } });
  expect((await findDomain(site.db, domain)).settings).toMatchObject({
    allowPrivate: false,
    rate: 3,
    proxies: [shop.url],
  });
});

test("only an admin allows a channel a private address, and an operator cannot move it", async () => {
  const [allowed, other] = [await startReceiver(onTestFinished), await startReceiver(onTestFinished)];
  const channel = { name: "Hook", config: { type: "webhook", url: allowed.url, secret: WEBHOOK_SECRET } };
  const save = (role, change) => as[role].notifications.save.mutate({ ...channel, allowPrivate: true, ...change });
  await expect(save("operator", { allowPrivate: false })).rejects.toThrow("127.0.0.1 is a private address");
  await expect(save("operator")).rejects.toThrow("Only an admin may allow");

  const { id } = await save("admin");
  await save("operator", { id, name: "Renamed", config: { type: "webhook" } });
  await expect(save("operator", { id, config: { type: "webhook", url: other.url } })).rejects.toThrow(
    "Only an admin may change the address",
  );
  expect(await as.operator.notifications.sendTest.mutate({ id })).toEqual({ error: null });

  // As for a public name that has come to resolve to a private address.
  await site.sql`update channels set allow_private = false`;
  expect((await as.operator.notifications.sendTest.mutate({ id })).error).toContain("private address");
  expect([allowed.requests.length, other.requests.length]).toEqual([1, 0]);
});

test("the audit log has each change with its author, no refused one, and no secret", async () => {
  const domain = "audited.example";
  await ensureDomain(site.db, domain);
  const secrets = {
    headers: [{ name: "X-Key", value: "hush-1" }],
    cookies: [{ name: "sid", value: "hush-2" }],
    proxies: ["http://me:hush-3@proxy.example:80"],
  };
  await as.operator.domains.updateSettings.mutate({ domain, settings: { rate: 7 }, secrets });
  await expect(as.viewer.domains.setPaused.mutate({ domain, isPaused: true })).rejects.toThrow("operator role");
  const { headers } = callers.find(({ role, via }) => role === "operator" && via === "token");
  await api.client(headers).rules.publish.mutate({ domain, text: "fields: { name: { css: h1 } }" });
  await as.admin.users.add.mutate({ name: "new", role: "viewer", password: "hush-4-hush-4" });
  for (const config of [
    { type: "slack", url: "https://hooks.example/hush-5" },
    { type: "telegram", token: "1:hush-6", chatId: "1" },
    { type: "smtp", host: "mail.example", user: "me", password: "hush-7", from: "a@b.example", to: ["a@b.example"] },
  ]) {
    await as.operator.notifications.save.mutate({ name: config.type, isEnabled: false, config });
  }

  const list = (input) => as.admin.audit.list.query(input);
  expect(await list({ text: "AUDITED" })).toMatchObject([
    { by: "operator (token walk)", action: "rules.publish", target: domain },
    { by: "operator", action: "domains.updateSettings", details: { settings: { rate: 7 } } },
  ]);
  expect(await list({ text: "audited", offset: 1 })).toHaveLength(1);
  expect(await list({ day: "2001-01-01" })).toEqual([]);
  expect(await as.viewer.rules.versions.query({ domain })).toMatchObject([{ author: "operator (token walk)" }]);
  const seen = [await list({ limit: 200 }), await as.viewer.notifications.channels.query(), api.logged];
  expect(JSON.stringify(seen)).not.toMatch(/hush|whsec|cdk_/);
});
