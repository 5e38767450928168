import { randomBytes } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "@crawldeck/db/connect";
import { createTRPCClient, httpLink } from "@trpc/client";
import postgres from "postgres";
import { spawnCli } from "./run-cli";
import { withDatabase } from "./shared-postgres";
import { until } from "./until";

export async function onServer(statement) {
  const admin = postgres(process.env.CRAWLDECK_TEST_SERVER, { onnotice() {} });
  await admin.unsafe(statement).finally(() => admin.end());
}

/**
 * An empty installation: a data directory, and a database on the shared server. With `embedded`, the commands
 * start the directory's own PostgreSQL instead, and `db` and `sql` are absent. `template0` as the `template`
 * leaves the database without tables. A `disk` holds the data directory.
 * `onFinished`, such as a test's `onTestFinished`, is given `close`.
 */
export async function createInstallation(onFinished, { embedded = false, env = {}, template = "migrated", disk } = {}) {
  const dataDir = await mkdtemp(join(disk?.path ?? tmpdir(), "crawldeck-test-"));
  const name = `test_${randomBytes(6).toString("hex")}`;
  if (!embedded) await onServer(`create database ${name} template ${template}`);
  const databaseUrl = embedded ? undefined : withDatabase(process.env.CRAWLDECK_TEST_SERVER, name);
  const connection = databaseUrl && connect(databaseUrl, 4);
  const sql = databaseUrl && postgres(databaseUrl, { max: 2, onnotice() {} });
  const started = [];

  function spawn(args, moreEnv = {}, options = {}) {
    const command = spawnCli(
      args,
      { CRAWLDECK_DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...env, ...moreEnv },
      options,
    );
    started.push(command);
    return command;
  }

  /** Starts `up`, `api` or `worker`, and waits until it is ready. */
  async function start(args, moreEnv = {}, options = {}) {
    const needsPort = args[0] !== "worker" && !args.includes("--port");
    const command = spawn(needsPort ? [...args, "--port", "0"] : args, moreEnv, options);
    await until(`${args[0]} is ready`, () => {
      if (!command.isRunning()) throw new Error(`${args[0]} ended: ${command.output.stderr}`);
      return command.output.stdout.includes("ready");
    });
    const url = /http:\S+/.exec(command.output.stdout)?.[0];
    return { ...command, url, api: url && createTRPCClient({ links: [httpLink({ url: `${url}/trpc` })] }) };
  }

  /** Runs a command that must succeed, and returns what it printed. */
  async function succeed(...args) {
    const { status, stdout, stderr } = await spawn(args).done;
    if (status !== 0) throw new Error(`crawldeck ${args.join(" ")} exited ${status}: ${stderr}`);
    return stdout;
  }

  async function close() {
    await Promise.all(started.map((command) => command.stop(embedded ? "SIGTERM" : "SIGKILL")));
    if (!embedded) {
      await Promise.all([connection.close(), sql.end()]);
      await onServer(`drop database ${name} with (force)`);
    }
    await rm(dataDir, { recursive: true, force: true, maxRetries: 10 });
  }
  onFinished?.(close);

  return {
    dataDir,
    databaseUrl,
    /** For the product's own operations. */
    db: connection?.db,
    preparedDb: connection?.preparedDb,
    /** For looking at rows, and for ageing them. */
    sql,
    spawn,
    start,
    succeed,
    close,
    run: (...args) => spawn(args).done,
    json: async (...args) => JSON.parse(await succeed(...args, "--json")),
    async file(fileName, content) {
      await writeFile(join(dataDir, fileName), content);
      return join(dataDir, fileName);
    },
  };
}
