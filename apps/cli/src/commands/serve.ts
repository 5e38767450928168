import type { Command } from "commander";
import * as z from "zod";
import { type CommonFlags, defineCommand, numberBy } from "../define-command";
import type { ServeFlags } from "../serve/serve";
import type { WorkerFlags } from "../serve/work";
import { withServices } from "../with-services";

// Loaded on demand, so that the short commands do not pay for Fastify and BullMQ.
const serve = async (...args: Parameters<typeof import("../serve/serve").serve>) =>
  (await import("../serve/serve")).serve(...args);

const portNumber = numberBy(z.int().min(0).max(65_535));

function listening(command: Command): Command {
  return command
    .option("--host <host>", "address to listen on", "127.0.0.1")
    .option("--port <port>", "port to listen on; 0 takes a free one", portNumber, 3000);
}

export function addServeCommands(program: Command): void {
  listening(defineCommand(program, "up", "run the dashboard, the API and a worker", "up --port 8080 --demo"))
    .option("--demo", "load the demo shops and their history")
    .action((flags: ServeFlags) => serve(flags, { worker: true }));

  listening(defineCommand(program, "api", "run the dashboard and the API, with no worker", "api --port 8080")).action(
    (flags: ServeFlags) => serve(flags, { worker: false }),
  );

  defineCommand(program, "worker", "run a worker: crawl turns, drift, alerts and replays", "worker --port 3001")
    .option("--host <host>", "address for --port", "127.0.0.1")
    .option("--port <port>", "answer /healthz and /readyz on this port; 0 takes a free one", portNumber)
    .action(async (flags: WorkerFlags) => (await import("../serve/work")).work(flags));

  defineCommand(
    program,
    "migrate",
    "bring the database up to date, as every command does when it starts",
    "migrate",
  ).action((flags: CommonFlags) => withServices(flags, async () => console.error("The database is up to date.")));
}
