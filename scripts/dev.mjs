// Runs Next's development server in front of `crawldeck up`, which is rebuilt and restarted when its source changes.
// Arguments go to `up`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { watchBundle } from "../apps/cli/build.mjs";
import { root } from "./pnpm.mjs";

const [DASHBOARD_PORT, API_PORT] = ["3000", "3001"];

/** @param {string[]} args @param {import("node:child_process").SpawnOptions} [options] */
function start(args, options) {
  const child = spawn(process.execPath, args, { stdio: "inherit", ...options });
  const ended = once(child, "exit");
  return { ended, stop: () => (child.kill() ? ended : Promise.resolve()) };
}

const web = start(["node_modules/next/dist/bin/next", "dev", "--hostname", "127.0.0.1", "--port", DASHBOARD_PORT], {
  cwd: join(root, "apps/web"),
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CRAWLDECK_DEV_API: `http://127.0.0.1:${API_PORT}` },
});

/** @type {ReturnType<typeof start> | undefined} */
let server;
const watcher = await watchBundle(async () => {
  await server?.stop();
  server = start([join(root, "apps/cli/dist/crawldeck.js"), "up", "--port", API_PORT, ...process.argv.slice(2)], {
    env: { ...process.env, CRAWLDECK_PUBLIC_URL: `http://127.0.0.1:${DASHBOARD_PORT}` },
  });
});

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, web.stop);
await web.ended;
await watcher.dispose();
await server?.stop();
