import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { createInstallation } from "../support/installation";
import { startSharedPostgres } from "../support/shared-postgres";
import { DOMAINS, PRODUCTS_EACH, seed } from "./dashboard/seed";

const ROWS = DOMAINS * PRODUCTS_EACH;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytesOf = (pid) => Math.round(Number(spawnSync("ps", ["-o", "rss=", "-p", String(pid)]).stdout) / 1024);

/** Samples a process twice a second while `work` runs, and gives its peak in each quarter of that time. */
async function watch(pid, work) {
  const samples = [];
  const timer = setInterval(() => samples.push(megabytesOf(pid)), 500);
  const startMs = performance.now();
  const result = await work().finally(() => clearInterval(timer));
  const quarter = (n) => samples.slice((n * samples.length) / 4, ((n + 1) * samples.length) / 4);
  const peaks = [0, 1, 2, 3].map((n) => Math.max(0, ...quarter(n))).join(", ");
  return { ...result, seconds: Math.round((performance.now() - startMs) / 1000), "peak MB in each quarter": peaks };
}

async function download(url, leastLines = ROWS) {
  let [lines, bytes] = [0, 0];
  for await (const chunk of (await fetch(url)).body) {
    bytes += chunk.length;
    for (let at = chunk.indexOf(10); at !== -1; at = chunk.indexOf(10, at + 1)) lines += 1;
  }
  if (lines < leastLines) throw new Error(`${url} ended after ${lines} lines.`);
  return { MB: Math.round(bytes / 1e6) };
}

function exportToFile(site, path, ...flags) {
  const command = site.spawn(["export", "--out", path, ...flags]);
  return watch(command.pid, async () => {
    const { status, stderr } = await command.done;
    if (status !== 0) throw new Error(stderr);
    return { MB: Math.round(statSync(path).size / 1e6) };
  });
}

async function exportParquet(site, rows, ...flags) {
  const path = join(site.dataDir, "products.parquet");
  const figures = await exportToFile(site, path, ...flags);
  const duck = await (await DuckDBInstance.create()).connect();
  const [[read]] = (await duck.runAndReadAll(`select count(distinct url) from '${path}'`)).getRows();
  if (Number(read) !== rows) throw new Error(`DuckDB read ${read} of ${rows} products.`);
  return figures;
}

async function timeRequests(url, next = () => url) {
  const times = [];
  for (let [round, address] = [0, url]; round < 15; round++) {
    const startMs = performance.now();
    const response = await fetch(address);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    times.push(performance.now() - startMs);
    address = next(text);
  }
  return { "median ms": Math.round(median(times)) };
}

const timePages = (url) => timeRequests(url, (text) => `${url}&cursor=${JSON.parse(text).nextCursor}`);

export async function run() {
  const stopPostgres = await startSharedPostgres();
  const site = await createInstallation();
  try {
    await seed(site);
    const { pid, url } = await site.start(["api"]);
    console.log(`Export: ${ROWS} products in ${DOMAINS} domains`);
    console.table({
      "Command, CSV": await exportToFile(site, join(site.dataDir, "products.csv"), "--format", "csv"),
      "Command, Parquet, half of the domains": await exportParquet(site, ROWS / 2, "--tag", "half"),
      "Command, Parquet": await exportParquet(site, ROWS),
      "HTTP, CSV": await watch(pid, () => download(`${url}/api/v1/export?format=csv`)),
      "HTTP, JSON lines": await watch(pid, () => download(`${url}/api/v1/export?format=jsonl`)),
      "HTTP, Parquet": await watch(pid, () => download(`${url}/api/v1/export?format=parquet`, 0)),
    });
    console.table({
      "1,000 products": await timePages(`${url}/api/v1/products?limit=1000`),
      "1,000 changes": await timePages(`${url}/api/v1/changes?limit=1000`),
      "/metrics": await timeRequests(`${url}/metrics`),
    });
  } finally {
    await site.close();
    await stopPostgres();
  }
}
