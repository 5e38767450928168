import { openSync } from "node:fs";
import { identifyCaller } from "@crawldeck/api/access/admit";
import { createGate } from "@crawldeck/api/access/create-gate";
import { removeUser, setRole } from "@crawldeck/db/accounts/change-users";
import { connect } from "@crawldeck/db/connect";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { addUsers, PASSWORD, startLocalApi } from "../../support/local-api";

let site;
let api;

beforeAll(async () => {
  site = await createInstallation();
  api = await startLocalApi(site);
});
afterAll(() => api.close().then(site.close));

const statusOf = async (headers) => (await api.post("domains.names", null, headers)).status;
const statusesByName = (headers) =>
  Promise.all(
    ["/readyz?from=probe", "/metrics", "/api/v1/domains", "/"].map(async (url) => {
      return (await api.server.inject({ url, headers: { host: "api:3000", ...headers } })).statusCode;
    }),
  );

test("it is open on loopback alone, until the first admin is made from the command line", async () => {
  expect(await statusOf({})).toBe(200);
  expect(await statusOf({ "x-forwarded-for": "203.0.113.9" })).toBe(401);
  // A web page that points its own name at an open installation learns nothing, with a made-up token either.
  expect(await statusesByName({ authorization: "Bearer made-up" })).toEqual([200, 403, 403, 403]);
  const lost = connect(site.databaseUrl);
  await lost.close();
  await expect(identifyCaller(createGate(lost.db, { host: "127.0.0.1" }), {})).rejects.toThrow("does not answer");
  const first = { name: "owner", role: "admin", password: PASSWORD };
  await expect(api.client().users.add.mutate(first)).rejects.toThrow("crawldeck users add");
  await expect(addUsers(site.db, { deployer: "viewer" })).rejects.toThrow("The first user must be an admin");
  const refused = await site.spawn(["api", "--port", "0"], { CRAWLDECK_PUBLIC_URL: "https://deck.example" }).done;
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("crawldeck users add NAME") });

  const file = await site.file("password.txt", Buffer.from(`\ufeff${PASSWORD}\r\n`, "utf16le"));
  const added = await site.spawn(["users", "add", "Owner"], {}, { stdio: [openSync(file), "pipe", "pipe"] }).done;
  expect(added.stdout).toContain("Added Owner as admin.");
  expect(await statusOf({})).toBe(401);
  expect(await api.client(await api.signIn("owner")).audit.list.query()).toMatchObject([
    { by: "Owner", action: "account.signIn" },
    { by: expect.stringContaining("(command line)"), action: "users.add", target: "Owner" },
  ]);
});

test("the last admin stays, even when two admins remove each other at once", async () => {
  const by = "test";
  await expect(setRole(site.db, { name: "owner", role: "viewer", by })).rejects.toThrow("owner is the last admin");
  await addUsers(site.db, { rival: "admin" });
  const results = await Promise.allSettled(["owner", "rival"].map((name) => removeUser(site.db, { name, by })));
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await site.sql`select role from users`).toEqual([{ role: "admin" }]);
});

test("a token is stored hashed, stays within its owner's role, and ends when it expires or is revoked", async () => {
  await addUsers(site.db, { deployer: "operator", other: "operator" });
  const [deployer, other] = [api.client(await api.signIn("deployer")), api.client(await api.signIn("other"))];
  await expect(deployer.tokens.create.mutate({ name: "ci", role: "admin" })).rejects.toThrow("above its owner's role");
  const { token } = await deployer.tokens.create.mutate({ name: "ci", role: "operator", days: 1 });
  const headers = { authorization: `Bearer ${token}` };
  const script = api.client(headers);
  expect(await statusesByName(headers)).toEqual([200, 200, 200, 200]);
  expect(await statusesByName({})).toEqual([200, 401, 403, 403]);
  expect(await statusesByName(await api.signIn("other"))).toEqual([200, 403, 403, 403]);
  expect(JSON.stringify(await site.sql`select * from api_tokens`)).not.toContain(token.slice(4));
  await script.retention.set.mutate({ days: 40 });
  await expect(script.tokens.create.mutate({ name: "heir" })).rejects.toThrow("signed in with a password");

  await setRole(site.db, { name: "deployer", role: "viewer", by: "test" });
  for (const caller of [script, deployer])
    await expect(caller.retention.set.mutate({ days: 41 })).rejects.toThrow("yours is viewer");

  const [{ id }] = await deployer.tokens.list.query();
  expect(await other.tokens.list.query()).toEqual([]);
  await expect(other.tokens.revoke.mutate({ id })).rejects.toThrow("There is no token");
  await site.sql`update api_tokens set expires_at = now() - interval '1 second'`;
  expect(await statusOf(headers)).toBe(401);
  await site.sql`update api_tokens set expires_at = null`;
  expect(await statusOf(headers)).toBe(200);
  // Dashboards that ask together share a look-up, but only with the same credentials, and never an earlier one.
  const together = (...all) => Promise.all(all.map((each) => statusOf({ ...each, "crawldeck-reads": "shared" })));
  expect(await together(headers, {}, headers, { authorization: "Bearer wrong" })).toEqual([200, 401, 200, 401]);
  await deployer.tokens.revoke.mutate({ id });
  expect([await statusOf(headers), await together(headers)]).toEqual([401, [401]]);
});

test("signing out, a new password and removal each end a session, and its live subscription", async () => {
  await addUsers(site.db, { leaver: "viewer" });
  const [first, second] = [await api.signIn("leaver"), await api.signIn("leaver")];
  const live = await fetch(`${api.url}/trpc/live`, { headers: first });
  const events = live.body.pipeThrough(new TextDecoderStream()).values();
  while (!(await events.next()).value.includes("isDatabaseUp"));
  await api.client(first).account.signOut.mutate();
  expect([await statusOf(first), await statusOf(second)]).toEqual([401, 200]);

  const password = "another long password";
  const change = (current) => api.post("account.changePassword", { current, password }, second);
  expect((await change("not the password")).status).toBe(400);
  const renewed = { cookie: (await change(PASSWORD)).headers.get("set-cookie").split(";")[0] };
  expect([await statusOf(second), await statusOf(renewed)]).toEqual([401, 200]);
  await removeUser(site.db, { name: "leaver", by: "test" });
  expect(await statusOf(renewed)).toBe(401);

  let rest = "";
  for await (const text of events) rest += text;
  expect(rest).toContain("UNAUTHORIZED");
});

test("guesses are limited over all API processes, by the address that a trusted proxy reports", async () => {
  await addUsers(site.db, { analyst: "viewer" });
  const proxied = await startLocalApi(site, { publicUrl: "https://deck.example", trustedProxies: ["127.0.0.1"] });
  onTestFinished(proxied.close);
  const attempt = (server, password, from) =>
    server.post("account.signIn", { name: "analyst", password }, from && { "x-forwarded-for": from });

  // The first server trusts no proxy, so the header changes nothing there.
  const guesses = [1, 2, 3, 4].flatMap((n) => [attempt(api, "wrong", `203.0.113.${n}`), attempt(proxied, "wrong")]);
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  const refused = await attempt(api, PASSWORD);
  expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);

  const elsewhere = await attempt(proxied, PASSWORD, "203.0.113.7");
  expect(elsewhere.headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  await site.sql`update sign_in_attempts set forgotten_at = now() - interval '1 second'`;
  expect((await attempt(api, PASSWORD)).status).toBe(200);
});
