import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { layoutOf, readAccess } from "@crawldeck/cli/postgres/layout";
import { describe, test } from "vitest";
import { createInstallation } from "../support/installation";
import { startPlainShop } from "../support/plain-shop";
import { until } from "../support/until";

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function serverPids(dataDir) {
  const layout = layoutOf(dataDir);
  const server = Number.parseInt(await readFile(join(layout.cluster, "postmaster.pid"), "utf8"), 10);
  return { server, keeper: (await readAccess(layout)).keeper.pid };
}

describe.concurrent("starting and stopping", () => {
  test("the embedded PostgreSQL is shared, and stops with its last user however that one ends", async ({
    expect,
    onTestFinished,
  }) => {
    const site = await createInstallation(onTestFinished, { embedded: true });
    const [up, status] = await Promise.all([site.start(["up"]), site.json("status")]);
    expect(status).toEqual({ domains: [] });
    expect((await fetch(`${up.url}/readyz`)).status).toBe(200);
    expect((await stat(layoutOf(site.dataDir).access)).mode & 0o777).toBe(0o600);
    const first = await serverPids(site.dataDir);
    expect(await up.stop("SIGINT")).toMatchObject({ status: 0, stderr: "" });
    expect(isAlive(first.server)).toBe(false);

    const killed = await site.start(["api"]);
    const second = await serverPids(site.dataDir);
    await killed.stop("SIGKILL");
    await until("nothing is left", () => !isAlive(second.server) && !isAlive(second.keeper));

    const last = await site.start(["api"]);
    const third = await serverPids(site.dataDir);
    process.kill(third.keeper, "SIGKILL");
    await last.stop("SIGKILL");
    await until("the server has gone without its keeper", () => !isAlive(third.server));
  });

  test("a taken port, an unusable data directory or database, and a bad setting each get one line", async ({
    expect,
    onTestFinished,
  }) => {
    const site = await createInstallation(onTestFinished);
    const [taken, closed] = [await startPlainShop(onTestFinished), await startPlainShop()];
    await closed.close();
    async function refusal(args, env, line) {
      const { status, stdout, stderr } = await site.spawn(args, env).done;
      expect({ status, stdout, lines: stderr.trim().split("\n") }).toEqual({
        status: 1,
        stdout: "",
        lines: [expect.stringMatching(line)],
      });
      expect(stderr).not.toContain("hunter2");
    }
    await refusal(["up", "--port", new URL(taken.url).port], {}, /already in use.*--port/);
    await refusal(
      ["status", "--data-dir", join(await site.file("a-file", ""), "data")],
      {},
      /Cannot write to the data directory.*--data-dir/,
    );
    await refusal(
      ["status"],
      { DATABASE_URL: `postgres://crawler:hunter2@${closed.domain}/shops` },
      /ECONNREFUSED.*Correct DATABASE_URL/,
    );
    await refusal(["status"], { CRAWLDECK_QUEUE_CAP: "many" }, /CRAWLDECK_QUEUE_CAP: must be a whole number/);
    await site.sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('from the future', 9e15)`;
    await refusal(["status"], {}, /newer Crawldeck/);
  });

  test("on SIGTERM the API refuses new requests and finishes those under way", async ({ expect, onTestFinished }) => {
    const site = await createInstallation(onTestFinished);
    const { api, url, signal, done } = await site.start(["api"]);
    const { answer } = await site.sql.begin(async (tx) => {
      await tx`lock table retention`;
      const slow = api.retention.storage.query({});
      const waiters = () =>
        tx`select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
      await until("the request waits", async () => (await waiters()).length);
      signal("SIGTERM");
      await until("the API is draining", async () => (await fetch(`${url}/readyz`)).status === 503);
      return { answer: slow };
    });
    expect(await answer).toMatchObject({ retentionDays: 30 });
    expect((await done).status).toBe(0);
  });

  test("the dashboard's pages are served, and other sites cannot drive the API", async ({ expect, onTestFinished }) => {
    const site = await createInstallation(onTestFinished);
    const { url } = await site.start(["api"]);
    const statusOf = async (path, init) => (await fetch(url + path, init)).status;
    for (const path of ["/", "/queues", "/domains", "/alerts", "/replays", "/products", "/healthz"]) {
      expect([path, await statusOf(path)]).toEqual([path, 200]);
    }
    expect(await statusOf("/nowhere")).toBe(404);
    expect(await statusOf("/trpc/demo.load", { method: "POST", headers: { origin: "https://shop.example" } })).toBe(
      403,
    );
  });
});
