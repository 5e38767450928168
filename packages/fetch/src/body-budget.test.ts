import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { BodyBudget } from "./body-budget";

const MB = 2 ** 20;
const UNUSABLE = "/dev/null/spool";
const CHUNKS = [1, 2, 3].map((fill) => Buffer.alloc(MB, fill));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function write(hold, megabytes) {
  for (let index = 0; index < megabytes; index++) await hold.write(CHUNKS[index % 3]);
}

async function fetchWhole(hold, megabytes) {
  await write(hold, megabytes);
  const body = await hold.read();
  expect(Buffer.concat(times(megabytes, (index) => CHUNKS[index % 3])).equals(body)).toBe(true);
}

function startBudget() {
  const dir = mkdtempSync(join(tmpdir(), "crawldeck-test-spool-"));
  const budget = new BodyBudget(1, { dirs: [UNUSABLE, dir], onDiskError: (error) => expect.unreachable(error) });
  const ending = new AbortController();
  const ended = new Promise((resolve) => ending.signal.addEventListener("abort", resolve));
  onTestFinished(() => {
    ending.abort();
    rmSync(dir, { recursive: true });
  });
  /** Keeps what `take` took until the test ends. */
  const keep = (take) =>
    new Promise((taken) =>
      budget.holding((hold) =>
        take(hold)
          .then(taken)
          .then(() => ended),
      ),
    );
  return { budget, dir, keep };
}

test.each([
  { megabytes: 1, most: 8 },
  { megabytes: 6, most: 2 },
  { megabytes: 17, most: 1, count: 3 },
])("of fetched and stored bodies of $megabytes MB, $most are in memory at a time", async (sizes) => {
  const { megabytes, most, count = 10 } = sizes;
  const { budget } = startBudget();
  const stored = { body: Buffer.alloc(megabytes * MB) };
  let [taken, peak, arrived] = [0, 0, 0];
  await Promise.all(
    times(count, (index) =>
      budget.holding(async (hold) => {
        const isStored = index === 0 && megabytes > 1;
        if (!isStored) await write(hold, megabytes);
        arrived += 1;
        await (isStored ? hold.load(async () => stored) : hold.read());
        peak = Math.max(peak, ++taken);
        while (arrived < count || peak < most) await yieldToLoop();
        await yieldToLoop();
        taken -= 1;
      }),
    ),
  );
  expect(peak).toBe(most);
});

test("shops that hang in mid-body hold up nobody, and leave no file", async () => {
  const { budget, dir, keep } = startBudget();
  await Promise.all(times(20, (index) => keep((hold) => write(hold, index < 17 ? 2 : 7))));
  await Promise.all([1, 5].map((megabytes) => budget.holding((hold) => fetchWhole(hold, megabytes))));
  expect([budget.isBehind(), readdirSync(dir)]).toEqual([false, []]);
});

test("ordinary pages pass large ones, and fetching waits only for a pile of ordinary ones", async () => {
  const { budget, keep } = startBudget();
  const large = async () => ({ body: Buffer.alloc(15 * MB) });
  await keep((hold) => hold.load(large));
  let isTaken = false;
  void keep((hold) => hold.load(large).then(() => (isTaken = true)));
  await budget.holding(async (last) => {
    await Promise.all(times(4, () => keep((hold) => fetchWhole(hold, 1))));
    expect(budget.isBehind()).toBe(false);
    await fetchWhole(last, 1);
    expect(budget.isBehind()).toBe(true);
  });
  expect([budget.isBehind(), isTaken]).toEqual([false, false]);
});

test("without a disk a body stays whole, and the operator is told", async () => {
  const errors = [];
  const budget = new BodyBudget(1, { dirs: [UNUSABLE], onDiskError: ({ code }) => errors.push(code) });
  await budget.holding((hold) => fetchWhole(hold, 5));
  expect(errors).toEqual(["ENOTDIR"]);
});
