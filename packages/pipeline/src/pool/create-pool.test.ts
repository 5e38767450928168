import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPool } from "./create-pool";

const THREAD = `export default (tasks) => tasks.map(({ input }) => {
  if (input?.url === "greedy") for (const kept = []; ; ) kept.push(new Array(1e5).fill(kept.length));
  return { value: "from the thread", durationMs: 0 };
})`;
const page = (url) => ({ url, body: Buffer.from("<h1>Lamp</h1>"), contentType: "text/html", rules: null });

async function poolWithFile() {
  const folder = await mkdtemp(join(tmpdir(), "crawldeck-pool-"));
  const threadFile = join(folder, "thread.mjs");
  const pool = createPool({ threadFile, threads: 1, threadMemoryMb: 32 });
  onTestFinished(() => pool.close().then(() => rm(folder, { recursive: true })));
  return { pool, install: () => writeFile(threadFile, THREAD) };
}

test("a pool that cannot start parses inline, says why, and takes over when it can", async () => {
  const { pool, install } = await poolWithFile();
  expect(await pool.run("analysePage", page("https://shop.example/"))).toMatchObject({
    where: "inline",
    value: { product: null },
  });
  expect(pool.fault()).toContain("thread.mjs");

  await install();
  await vi.waitUntil(() => pool.fault() === null, { timeout: 50_000 });
  expect(await pool.run("analysePage", page("https://shop.example/"))).toMatchObject({
    where: "pool",
    value: "from the thread",
  });
});

test("a page that exhausts its thread fails alone, and is not tried inline", async () => {
  const { pool, install } = await poolWithFile();
  await install();
  const [greedy, next] = await Promise.allSettled([
    pool.run("analysePage", page("greedy")),
    pool.run("analysePage", page("plain")),
  ]);
  expect(greedy.reason).toMatchObject({ name: "ParseError", message: "Parsing needed more than 32 MB" });
  expect([next.value.where, pool.fault()]).toEqual(["pool", null]);
});
