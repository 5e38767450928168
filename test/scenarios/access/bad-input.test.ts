import { appRouter } from "@crawldeck/api/router";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInstallation } from "../../support/installation";
import { startLocalApi } from "../../support/local-api";

const DOMAIN = "shop.example";
const procedures = Object.entries(appRouter._def.procedures).map(([path, { _def }]) => ({
  path,
  type: _def.type,
  schemas: _def.inputs.map((input) => input.toJSONSchema({ io: "input", unrepresentable: "any" })),
}));
let site;
let api;

beforeAll(async () => {
  site = await createInstallation();
  await ensureDomain(site.db, DOMAIN);
  api = await startLocalApi(site);
});
afterAll(() => api.close().then(site.close));

function* unbounded(schema, place) {
  const { type, maxLength, maxItems, maximum, pattern, format } = schema;
  const isListed = schema.enum || "const" in schema;
  const isShort = maxLength || format === "date" || /\{\d+,\d+\}\$$/.test(pattern);
  if (type === "string" && !isListed && !isShort) yield place;
  if (type === "array" && !maxItems) yield place;
  if (["number", "integer"].includes(type) && !isListed && !(maximum < Number.MAX_SAFE_INTEGER)) yield place;
  for (const [key, part] of Object.entries(schema.properties ?? {})) yield* unbounded(part, `${place}.${key}`);
  for (const part of [schema.anyOf, schema.oneOf, schema.items, schema.additionalProperties].flat()) {
    if (part) yield* unbounded(part, place);
  }
}

test("every text, list and number that a procedure takes has an upper bound", () => {
  expect(procedures.flatMap(({ path, schemas }) => schemas.flatMap((schema) => [...unbounded(schema, path)]))).toEqual(
    [],
  );
});

/** A value that the schema takes, followed by ones that differ from it in one awkward place. */
function valuesOf(schema, key) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.flatMap((option) => valuesOf(option, key));
  if (schema.enum || "const" in schema) return [schema.const ?? schema.enum[0]];
  if (schema.format === "date") return ["2026-01-01", "9999-12-31", "1900-01-01"];
  if (schema.format === "date-time")
    return ["2026-01-01T00:00:00Z", "0000-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00"];
  if (schema.type === "string") {
    return [{ domain: DOMAIN, url: `https://${DOMAIN}/p` }[key] ?? "1", "a\0b", "\ud800%_\\", "9".repeat(15)];
  }
  if (schema.type === "array") return valuesOf(schema.items, key).map((item) => [item]);
  if (schema.type !== "object")
    return schema.type === "boolean" ? [false] : [schema.default ?? schema.minimum ?? 1, schema.maximum];
  const parts = Object.entries(schema.properties ?? {}).map(([name, part]) => [name, valuesOf(part, name)]);
  const plain = Object.fromEntries(
    parts.filter(([name]) => schema.required?.includes(name)).map(([name, [first]]) => [name, first]),
  );
  return [plain, ...parts.flatMap(([name, values]) => values.slice(1).map((value) => ({ ...plain, [name]: value })))];
}

test("no query fails on a NUL, half a character, or the ends of a range", async () => {
  const failures = [];
  for (const { path, schemas } of procedures.filter(({ type }) => type === "query")) {
    const lists = schemas.map((schema) => valuesOf(schema));
    const plain = Object.assign({}, ...lists.map(([first]) => first));
    await Promise.all(
      lists.flat().map(async (change) => {
        const response = await api.post(path, { ...plain, ...change });
        const text = await response.text();
        if (response.status >= 500) failures.push({ path, change, text });
      }),
    );
  }
  expect(failures).toEqual([]);
});

test("a request that is too large or malformed gets a plain refusal, and changes nothing", async () => {
  const send = async (path, body) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(api.url + path, body ? { method: "POST", headers, body } : {});
    const text = await response.text();
    expect(text).not.toMatch(/\bat .*:\d+:\d+|node_modules|Failed query/);
    return `${response.status} ${text}`;
  };
  const silence = (change) => JSON.stringify({ domain: DOMAIN, reason: "Sale", minutes: 5, ...change });
  expect(await send("/trpc/silences.add", silence({ reason: "x".repeat(4_200_000) }))).toMatch(
    /^413 .*larger than 4 MiB/,
  );
  expect(await send("/trpc/silences.add", silence({}).slice(0, -3))).toMatch(/^400 .*JSON/);
  expect(await send("/trpc/silences.add", silence({ minutes: 1e308 }))).toMatch(/^400 .*90 days/);
  expect(await send("/trpc/silences.add", silence({ domain: "a\0b" }))).toMatch(/^40[04] /);
  expect(await send("/trpc/silences.end", '{"id": 1e19}')).toMatch(/^400 /);
  expect(await send("/trpc/account.signIn", '{"name": "\\u0000", "password": "\\u0000"}')).toMatch(/^401 /);
  for (const path of ["/%00", "/a%00.js", "/%E0%A4%A", "/..%2f..%2fpackage.json", `/${"a".repeat(4000)}.js`]) {
    expect(await send(path)).toMatch(/^4\d\d /);
  }
  expect(await site.sql`select 1 from silences union all select 1 from audit_log`).toEqual([]);
});

test("a page's policy allows its own inline scripts by their hashes, and no others", async () => {
  for (const path of ["/", "/settings", "/nowhere"]) {
    const { headers } = await fetch(api.url + path, { headers: { accept: "text/html" } });
    expect(headers.get("content-security-policy")).toMatch(/script-src 'self'( 'sha256-[\w+/=]+')+;/);
  }
});
