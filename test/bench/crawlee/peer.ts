import { execFile, execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const HOME = here("../../../node_modules/.cache/crawlee-peer");

/** Crawlee is installed only when a benchmark or a slow test asks for it. */
export function installPeer() {
  cpSync(here("."), HOME, { recursive: true });
  const flags = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", ...flags], { cwd: HOME, stdio: ["ignore", "ignore", "inherit"] });
}

export async function runPeer(script, args, env) {
  const options = { cwd: HOME, env: { ...process.env, ...env }, maxBuffer: 2 ** 28, timeout: 30 * 60_000 };
  return (await promisify(execFile)(process.execPath, [join(HOME, script), ...args], options)).stdout;
}
