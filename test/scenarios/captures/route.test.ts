import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { createToken } from "@crawldeck/db/accounts/tokens";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { addUsers, startLocalApi } from "../../support/local-api";
import { hoursAgo, push, pushedLamp } from "../../support/pushed";
import { openRest } from "../../support/rest-client";
import { until } from "../../support/until";

const GZIP = { "content-encoding": "gzip" };
let site;
let api;
let rest;

beforeAll(async () => {
  site = await createInstallation();
  api = await startLocalApi(site);
  rest = await openRest(api.url);
});
afterAll(() => api.close().then(site.close));

const productsOf = async (domain) =>
  (await rest.all(`/products?domain=${domain}`)).sort((one, other) => one.url.localeCompare(other.url));

test("a batch counts once, however often and however many at a time send it, and starts no crawl", async () => {
  const captures = [1, 2, 3].map((n) => pushedLamp("once.example", n, hoursAgo(1)));
  const zipped = gzipSync(JSON.stringify({ captures }));
  const answers = await Promise.all([
    push(api.url, captures),
    push(api.url, captures.toReversed()),
    push(api.url, zipped, GZIP),
  ]);
  const sum = (key) => answers.reduce((total, { body }) => total + body[key], 0);
  expect([sum("accepted"), sum("duplicates")]).toEqual([3, 6]);
  expect((await productsOf("once.example")).map(({ product }) => product.price)).toEqual(["23.00", "26.00", "29.00"]);
  expect([...(await site.sql`select is_added, queue_depth from domains`)]).toEqual([
    { is_added: false, queue_depth: 0 },
  ]);

  const rivals = ["30.00", "31.00"].map((shown) => [pushedLamp("once.example", 1, "2026-03-14T09:30Z", { shown })]);
  const both = await Promise.all(rivals.map((each) => push(api.url, each)));
  expect(both.map(({ body }) => body.accepted)).toEqual([1, 1]);
});

test("a bad capture is named by its place and its cause, and the others are kept", async () => {
  const lamp = (n, more) => pushedLamp("bad.example", n, "2026-03-14 11:30:00.123456+02:00", more);
  const { status, body } = await rest.call("/captures", {
    captures: [
      lamp(0),
      lamp(1, { url: "ftp://bad.example/1" }),
      lamp(2, { fetchedAt: "2026-03-14T09:30:00" }),
      lamp(3, { fetchedAt: hoursAgo(-1) }),
      lamp(4, { fetchedAt: "2026-02-30T09:30:00Z" }),
      lamp(5, { body: undefined, bodyBase64: "<html>not base64</html>" }),
      lamp(6, { body: undefined }),
      lamp(7, { product: "90.00" }),
      null,
      lamp(9, { body: "x".repeat(2 ** 24 + 1) }),
      lamp(10, { contentType: "image/png", body: "PNG" }),
      lamp(11, { contentType: "text/html\0", product: { name: "La\0mp\ud83d", price: "call us", note: "a\0b" } }),
    ],
  });
  expect([status, body.accepted]).toEqual([200, 2]);
  expect(body.rejected.map(({ index, error }) => `${index} ${error}`)).toEqual(
    [
      /^1 url/,
      /^2 .*no time zone/,
      /^3 .*future/,
      /^4 .*ISO/,
      /^5 .*not base64/,
      /^6 body/,
      /^7 product/,
      /^8 /,
      /^9 .*16 MB/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(body).toMatchObject({ skipped: [{ index: 10 }], warnings: [{ index: 11, field: "price" }] });
  expect(await productsOf("bad.example")).toMatchObject([
    { observedAt: "2026-03-14T09:30:00.123Z" },
    { product: { name: "Lamp\ufffd", price: null, custom: { note: "ab" } } },
  ]);
  expect(await push(api.url, [lamp(1, { url: "lamp" })])).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining("captures.0: url") },
  });
});

test("text is read as text whatever charset it names, and bytes by their charset", async () => {
  const html = pushedLamp("text.example", 1)
    .body.replaceAll("Lamp", "Café")
    .replace("<title>", '<meta charset="latin1">$&');
  const bytes = { body: undefined, bodyBase64: Buffer.from(html, "latin1").toString("base64") };
  const forms = [{ body: html }, { body: html, contentType: "text/html; charset=windows-1251" }, bytes];
  await push(
    api.url,
    forms.map((form, n) => pushedLamp("text.example", n, hoursAgo(1), form)),
  );
  expect((await productsOf("text.example")).map(({ product }) => product.name)).toEqual(Array(3).fill("Café 1"));
});

test("a 404 takes a product away, and a 503 says nothing of it", async () => {
  await push(
    api.url,
    [1, 2, 3, 4].map((n) => pushedLamp("gone.example", n, hoursAgo(2))),
  );
  await push(
    api.url,
    [404, 503].map((status, n) => pushedLamp("gone.example", n + 1, hoursAgo(1), { status, body: "" })),
  );
  expect((await productsOf("gone.example")).map(({ state }) => state)).toEqual([
    "gone",
    "current",
    "current",
    "current",
  ]);
});

test("a request that is unreadable as a whole is refused with its cause", async () => {
  const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(2 ** 20, " "))));
  const refusals = [
    [bomb, GZIP, 413, "64 MiB"],
    ["{}", GZIP, 400, "gzip"],
    [gzipSync("{}").subarray(0, -3), GZIP, 400, "not whole gzip"],
    [gzipSync("{}"), {}, 400, "Content-Encoding: gzip"],
    ['{"captures":[', {}, 400, "not JSON"],
    ["[]", {}, 400, "captures"],
    [`{"captures":[${"[],".repeat(3_000_000)}0]}`, {}, 400, "over 8 MiB"],
    [Array(1001).fill({}), {}, 400, "at most 1000"],
    ["{}", { "content-encoding": "br" }, 415, "gzip"],
    ["{}", { "content-type": "text/plain" }, 415, "JSON"],
  ];
  for (const [sent, headers, status, cause] of refusals)
    expect(await push(api.url, sent, headers)).toMatchObject({
      status,
      body: { error: expect.stringContaining(cause) },
    });
});

test("while earlier requests fill the memory, a sender is told to wait, and gets in afterwards", async () => {
  const slow = request(`${api.url}/api/v1/captures`, {
    method: "POST",
    headers: { "content-type": "application/json" },
  });
  slow.on("error", () => {});
  slow.write(Buffer.alloc(33 * 2 ** 20, " "));
  await once(slow, "drain");
  const refusal = await until("a refusal", async () => {
    const answer = await push(api.url, []);
    return answer.status === 429 && answer;
  });
  expect(refusal.headers.get("retry-after")).toBe("1");
  slow.destroy();
  await until("room", async () => (await push(api.url, [pushedLamp("wait.example", 1, hoursAgo(1))])).body.accepted);
});

test("a token that is limited to captures can do nothing else", async () => {
  await addUsers(site.db, { admin: "admin" });
  const bearer = async (name, more) => ({
    authorization: `Bearer ${await createToken(site.db, { name, role: "viewer", days: null, owner: "admin", by: "test", ...more })}`,
  });
  const [limited, viewer] = [await bearer("spider", { only: "captures" }), await bearer("reader")];
  const statuses = await Promise.all([
    ...[limited, viewer, {}].map((headers) => push(api.url, [], headers)),
    rest.call("/products", undefined, limited),
    rest.call("/urls", { urls: ["https://once.example/p/1"] }, limited),
    api.post("tokens.create", { name: "more" }, limited),
    fetch(`${api.url}/metrics`, { headers: limited }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([200, 403, 401, 403, 403, 403, 403]);
});
