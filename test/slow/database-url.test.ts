import { execFileSync } from "node:child_process";
import { chownSync, statSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { joinPostgres } from "@crawldeck/cli/postgres/join-postgres";
import { layoutOf } from "@crawldeck/cli/postgres/layout";
import { createClient, poolOptionsOf } from "@crawldeck/db/connect";
import { causeOfFailure } from "@crawldeck/db/server/explain-failure";
import { withParameter } from "@crawldeck/db/server/read-url";
import { settleDatabaseUrl } from "@crawldeck/db/server/settle-url";
import pg from "pg";
import { afterAll, beforeAll, describe, test } from "vitest";
import { hasPgBouncer, startPgBouncer } from "../support/cluster/servers";
import { FAST, setUpCrawl } from "../support/crawling";
import { until } from "../support/until";

const IS_ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

/** How both drivers reach the server, or why they do not. */
async function reach(given) {
  try {
    const url = await settleDatabaseUrl(given);
    const [first, second] = [createClient(url, 1), new pg.Pool(poolOptionsOf(url))];
    const answers = [(await first.unsafe(IS_ENCRYPTED))[0], (await second.query(IS_ENCRYPTED)).rows[0]];
    await Promise.all([first.end(), second.end()]);
    return [...new Set(answers.map(({ ssl }) => (ssl ? "tls" : "plain")))].join();
  } catch (error) {
    return causeOfFailure(error);
  }
}

describe.concurrent("DATABASE_URL", () => {
  let dir, server;
  const urlOf = (user, query, host = "127.0.0.1") =>
    Object.assign(new URL(server.url), { username: user, hostname: host, search: query.replaceAll("DIR", dir) }).href;

  // A server whose certificate, for "localhost", comes from a private authority.
  beforeAll(async () => {
    dir = await mkdtemp(join(tmpdir(), "crawldeck-test-tls-"));
    server = await joinPostgres(dir);
    const { cluster } = layoutOf(dir);
    function certify(path, name, ...more) {
      const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", `${path}.key`];
      execFileSync("openssl", ["req", "-x509", ...key, "-out", `${path}.crt`, "-subj", `/CN=${name}`, ...more], {
        cwd: dir,
        stdio: "ignore",
      });
    }
    const signed = ["-CA", "ca.crt", "-CAkey", "ca.key"];
    certify("ca", "Private authority");
    certify("other", "Other authority");
    certify("client", "certified", ...signed);
    certify(join(cluster, "server"), "localhost", ...signed, "-addext", "subjectAltName=DNS:localhost");
    chownSync(join(cluster, "server.key"), statSync(cluster).uid, statSync(cluster).gid);
    execFileSync("cp", [join(dir, "ca.crt"), cluster]);
    const rules = ["host all crawldeck", "hostssl all encrypted", "hostnossl all plain"].map(
      (rule) => `${rule} all scram-sha-256`,
    );
    writeFileSync(join(cluster, "pg_hba.conf"), [...rules, "hostssl all certified all cert", ""].join("\n"));

    const admin = createClient(server.url, 1);
    for (const role of ["encrypted", "plain", "certified"])
      await admin.unsafe(`create role ${role} login superuser password '${new URL(server.url).password}'`);
    for (const setting of ["ssl = on", "ssl_ca_file = 'ca.crt'"]) await admin.unsafe(`alter system set ${setting}`);
    await admin`select pg_reload_conf()`.finally(() => admin.end());
    await until("TLS is on", async () => (await reach(urlOf("encrypted", "sslmode=require"))) === "tls");
  });
  afterAll(async () => {
    await server.leave();
    await rm(dir, { recursive: true });
  });

  test.for([
    ["crawldeck", "sslmode=disable", /^plain$/],
    ["crawldeck", "sslmode=allow", /^plain$/],
    ["crawldeck", "sslmode=prefer", /^tls$/],
    ["crawldeck", "sslmode=require&channel_binding=require&keepalives=1&gssencmode=disable", /^tls$/],
    ["crawldeck", "sslmode=require&sslrootcert=DIR/ca.crt", /^tls$/],
    ["crawldeck", "sslmode=require&sslrootcert=DIR/other.crt", /certificate/],
    ["crawldeck", "sslmode=prefer&sslrootcert=DIR/other.crt", /^plain$/],
    ["crawldeck", "sslmode=verify-ca&sslrootcert=DIR/ca.crt", /^tls$/],
    ["crawldeck", "sslmode=verify-ca&sslrootcert=DIR/other.crt", /certificate/],
    ["crawldeck", "sslmode=verify-ca", /needs the authority's file/],
    ["crawldeck", "sslmode=verify-full&sslrootcert=DIR/ca.crt", /does not match/],
    ["crawldeck", "sslmode=verify-full&sslrootcert=DIR/ca.crt", /^tls$/, "localhost"],
    ["crawldeck", "sslmode=verify-full", /certificate/, "localhost"],
    ["crawldeck", "sslrootcert=system", /certificate/, "localhost"],
    ["crawldeck", "sslmode=verify-full&sslrootcert=DIR/none.crt", /Cannot read DATABASE_URL's sslrootcert/],
    ["crawldeck", "sslmode=required", /Use one of disable, allow/],
    ["crawldeck", "sslmode=disable&sslmode=require&sslrootcert=DIR/none.crt", /^tls$/],
    ["encrypted", "sslmode=allow", /^tls$/],
    ["encrypted", "sslmode=disable", /no encryption/],
    ["encrypted", "sslmode=allow&password=wrong", /password authentication failed/],
    ["plain", "sslmode=prefer", /^plain$/],
    ["plain", "sslmode=require", /SSL encryption/],
    ["certified", "sslmode=require&sslcert=DIR/client.crt&sslkey=DIR/client.key", /^tls$/],
  ])("user %s with %s gives %s", async ([user, query, result, host], { expect }) => {
    expect(await reach(urlOf(user, query, host))).toMatch(result);
  });

  test("a server without TLS serves prefer, and is refused by require", async ({ expect }) => {
    expect(await reach(`${process.env.CRAWLDECK_TEST_SERVER}?sslmode=prefer`)).toBe("plain");
    expect(await reach(`${process.env.CRAWLDECK_TEST_SERVER}?sslmode=require`)).toMatch(/offers no TLS/);
  });

  test("with no sslmode, a crawl reaches a server that insists on TLS", async ({ expect, onTestFinished }) => {
    const { shop, site } = await setUpCrawl(onTestFinished, { products: 2 }, { embedded: true });
    const DATABASE_URL = urlOf("encrypted", "options=-c%20work_mem%3D8MB");
    const { status, stderr } = await site.spawn(["crawl", shop.sitemap, ...FAST], { DATABASE_URL }).done;
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining("Wrote 2 products") });
  });

  test.skipIf(!hasPgBouncer)("PgBouncer works in session mode, and is refused by name in another", async (context) => {
    const { expect, onTestFinished } = context;
    const { shop, site, queue, untilDone } = await setUpCrawl(onTestFinished, { products: 5 });
    const DATABASE_URL = await startPgBouncer(onTestFinished, site.databaseUrl, { pool_mode: "session" });
    const up = await site.start(["up"], { DATABASE_URL });
    await queue(shop.sitemap, { rate: 100 });
    await untilDone();
    // A command still finds room beside it in PgBouncer's default pool.
    const { stdout } = await site.spawn(["export"], { DATABASE_URL }).done;
    expect(stdout.trim().split("\n")).toHaveLength(5);
    expect(await up.stop()).toMatchObject({ status: 0, stderr: "" });
    const [{ setconfig }] = await site.sql`
      select setconfig from pg_db_role_setting join pg_database on oid = setdatabase where datname = current_database()`;
    expect(setconfig).toContain("lock_timeout=60000");

    for (const server_round_robin of [0, 1]) {
      const shared = await startPgBouncer(onTestFinished, site.databaseUrl, {
        pool_mode: "transaction",
        server_round_robin,
      });
      const clients = [1, 2].map(() => createClient(withParameter(shared, "pgbouncer", "true"), 1));
      await Promise.all(clients.map((client) => client`select pg_sleep(0.2)`.simple().finally(() => client.end())));
      expect(await reach(shared)).toMatch(/pooler in transaction mode/);
    }
  });
});
