import { spawn } from "node:child_process";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { InputError } from "@crawldeck/core/model/input-error";
import type { Layout } from "./layout";
import type { Runtime } from "./prepare-runtime";

export interface Server {
  exited: Promise<unknown>;
  stop(): Promise<unknown>;
}

/** Runs its arguments, and asks them to stop when standard input closes, as it does even if we are killed. */
const TIED_TO_STDIN = `
  exec 9<&0
  "$@" & server=$!
  { read -r _ <&9; kill -INT $server; } 2>/dev/null & watcher=$!
  wait $server
  kill $watcher 2>/dev/null`;

/** Resolves once the server accepts connections. */
export function runServer(layout: Layout, runtime: Runtime, port: number): Promise<Server> {
  const settings = {
    listen_addresses: "127.0.0.1",
    port,
    unix_socket_directories: "",
    max_connections: 300,
    max_wal_size: "2GB",
    // A partition and each of its indexes take a lock.
    max_locks_per_transaction: 256,
    log_checkpoints: "off",
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const command = [join(runtime.binDir, "postgres"), "-D", `${runtime.root}/cluster`, ...flags];
  const child = spawn("/bin/sh", ["-c", TIED_TO_STDIN, "sh", ...command], {
    ...runtime.user,
    cwd: "/",
    env: { LC_ALL: "C" },
    stdio: ["pipe", "ignore", "pipe", ...runtime.descriptors],
  });
  const exited = new Promise((resolve) => child.once("close", resolve).once("error", resolve));
  child.stdin?.on("error", () => {});
  child.stderr?.pipe(createWriteStream(layout.log, { mode: 0o600 }).on("error", () => {}));

  return new Promise((resolve, reject) => {
    let cause = "it gave no reason";
    const stop = () => {
      child.stdin?.end();
      return exited;
    };
    // A crashed server's postmaster.pid still says "ready", so only the log is believed.
    if (child.stderr) {
      createInterface(child.stderr).on("line", (line) => {
        if (line.includes("ready to accept connections")) resolve({ exited, stop });
        cause = /(?:FATAL|PANIC):\s+(.*)/.exec(line)?.[1] ?? cause;
      });
    }
    void exited.then(() =>
      reject(
        new InputError(`The embedded PostgreSQL did not start (${cause}). See ${layout.log}, or set DATABASE_URL.`),
      ),
    );
  });
}
