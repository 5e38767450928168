import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PRELOAD = fileURLToPath(new URL("preload.cjs", import.meta.url));

/** Calls `run` with the environment for one process, and returns its result with what that process used. */
export async function metered(run, preloads = []) {
  const dir = mkdtempSync(join(tmpdir(), "crawldeck-meter-"));
  const METER_FILE = join(dir, "used.json");
  const NODE_OPTIONS = [PRELOAD, ...preloads].map((file) => `--require ${JSON.stringify(file)}`).join(" ");
  try {
    const startedAtMs = Date.now();
    const result = await run({ METER_FILE, NODE_OPTIONS });
    return { result, seconds: (Date.now() - startedAtMs) / 1000, ...JSON.parse(readFileSync(METER_FILE, "utf8")) };
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** Of each figure, over several runs. */
export function medians(runs) {
  const names = Object.keys(runs[0]);
  return Object.fromEntries(names.map((name) => [name, Number(median(runs.map((run) => run[name])).toFixed(1))]));
}
