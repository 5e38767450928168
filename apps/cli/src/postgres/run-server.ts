import { spawn } from "node:child_process";
import { appendFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Layout } from "./layout";
import type { Runtime } from "./prepare-runtime";

export interface Server {
  exited: Promise<unknown>;
  stop(): Promise<unknown>;
}

const LOG_LIMIT_BYTES = 4 * 2 ** 20;

/**
 * Runs its arguments, and asks them to stop when standard input closes, as it does even if we are killed. A server
 * that takes too long is stopped as by a crash, which loses nothing.
 */
const TIED_TO_STDIN = `
  exec 9<&0
  "$@" & server=$!
  { read -r _ <&9; kill -INT $server; kill -CONT $server; sleep 8; kill -QUIT $server; } 2>/dev/null & watcher=$!
  wait $server
  kill $watcher 2>/dev/null`;

/** Returns at once. `onTrouble` is told why the server takes no connections, and null when it does. */
export function runServer(
  layout: Layout,
  runtime: Runtime,
  port: number,
  onTrouble: (cause: string | null) => void,
): Server {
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

  // A crashed server's postmaster.pid still says "ready", so only the log is believed.
  let isReady = false;
  function read(line: string): void {
    appendToLog(layout.log, line);
    // Before its log is set up, the server names only itself.
    const [, severity, cause] = /(FATAL|PANIC|^postgres):\s+(?!the database system is )(.*)/.exec(line) ?? [];
    if (line.includes("ready to accept connections")) {
      isReady = true;
      onTrouble(null);
    } else if (line.includes("terminating any other active server processes")) {
      if (isReady) onTrouble("it is recovering from a crash");
      isReady = false;
    } else if (cause && (severity === "PANIC" || !isReady)) {
      isReady = false;
      onTrouble(cause);
    }
  }
  if (child.stderr) createInterface(child.stderr).on("line", read);
  return {
    exited,
    stop() {
      child.stdin?.end();
      return exited;
    },
  };
}

/** A line that cannot be written is dropped: the server blocks for good once nobody reads its output. */
function appendToLog(path: string, line: string): void {
  try {
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LOG_LIMIT_BYTES) renameSync(path, `${path}.1`);
    appendFileSync(path, `${line}\n`, { mode: 0o600 });
  } catch {}
}
