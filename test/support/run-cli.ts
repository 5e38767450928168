import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../apps/cli/dist/crawldeck.js", import.meta.url));

/** The developer's own settings must not reach a test's processes, nor a cloud machine's role. */
export const inherited = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(CRAWLDECK_|AWS_|npm_|(DATABASE|REDIS)_URL$)/.test(name)),
  ),
  AWS_EC2_METADATA_DISABLED: "true",
};

/** Starts the built command. `done` resolves with its status and output. */
export function spawnCli(args, env = {}, options = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { ...inherited, CRAWLDECK_PARSE_THREADS: process.env.TEST_PARSE_THREADS, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) => child.once("close", (status) => resolve({ status, ...output })));
  return {
    pid: child.pid,
    output,
    done,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    signal: (name) => child.kill(name),
    stop(name = "SIGTERM") {
      child.kill(name);
      return done;
    },
  };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
