import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { databaseUrlOf, layoutOf, readAccess } from "@crawldeck/cli/postgres/layout";
import { connect, createClient } from "@crawldeck/db/connect";
import { createInstallation } from "../support/installation";
import { canMount, mountSmallDisk } from "../support/small-disk";
import { until } from "../support/until";
import { seededRandom } from "./drift/simulated-shop";
import { runTrial } from "./run-trial";
import { SOAK_FAULTS } from "./soak/faults";
import { WORKLOADS } from "./soak/workloads";

const FAULTS = Number(process.env.CRAWLDECK_BENCH_FAULTS ?? 300);
const SEED = Number(process.env.CRAWLDECK_BENCH_SEED ?? 1);
const HANG_MS = 300_000;

/** Crawls, imports, backfills and prunes on one embedded database, under faults whose kinds and times are seeded. */
export async function run() {
  if (!canMount) throw new Error("The soak fills a disk of its own, so it must be allowed to mount a tmpfs.");
  const { faults, work, problems } = await runTrial(soak);
  console.table(faults);
  console.table(work);
  console.log(problems.length === 0 ? "Nothing was lost, doubled, unreadable or hanging." : problems.join("\n"));
  if (problems.length > 0) process.exitCode = 1;
}

async function soak(onFinished) {
  const stage = await setStage(onFinished);
  const { site, problems } = stage;
  const keeping = [stage.keepRunning("up", "--port", "0"), stage.keepRunning("worker")];

  let isCalm = false;
  const working = Object.entries(WORKLOADS).map(async ([name, workload]) => {
    const judges = [];
    while (!isCalm) judges.push(await workload(stage, judges.length));
    return { name, judges };
  });
  const allWorking = Promise.all(working);
  allWorking.catch(() => (isCalm = true));

  const random = seededRandom(SEED);
  const kinds = Object.keys(SOAK_FAULTS);
  const faults = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  for (let count = 0; count < FAULTS && !isCalm; ) {
    await sleep(4000 * random() ** 2 + (random() < 0.1 ? 10_000 : 0));
    const kind = kinds[Math.floor(random() * kinds.length)];
    if (!(await SOAK_FAULTS[kind](stage, seededRandom(SEED + count)).catch(() => false))) continue;
    faults[kind] += 1;
    if (++count % 50 === 0) console.error(`${count} faults`);
  }
  isCalm = true;

  const work = {};
  for (const { name, judges } of await allWorking) {
    const total = { rounds: judges.length, pages: 0, lost: 0, doubled: 0, wrong: 0 };
    for (const judge of judges) for (const [key, count] of Object.entries(await judge())) total[key] += count;
    if (total.lost + total.doubled + total.wrong > 0) problems.push(`${name}: ${JSON.stringify(total)}`);
    work[name] = total;
  }
  const verified = await site.run("archive", "verify");
  console.log(`archive verify: ${verified.stdout.trim()} ${verified.stderr.trim()}`);
  if (verified.status !== 0) problems.push("The archive is damaged.");

  await until(
    "both workers are ready",
    () => [...stage.workers].filter(({ output }) => output.stdout.includes("ready")).length === 2,
  );
  await stage.stopWorkers();
  await Promise.all(keeping);
  if (existsSync(join(layoutOf(site.dataDir).cluster, "postmaster.pid"))) problems.push("PostgreSQL was left running.");
  return { faults, work, problems };
}

async function setStage(onFinished) {
  const disk = mountSmallDisk(onFinished, 1000);
  const site = await createInstallation(onFinished, { embedded: true, disk, env: { CRAWLDECK_PARSE_THREADS: "1" } });
  const scratch = await mkdtemp(join(tmpdir(), "crawldeck-soak-"));
  await site.succeed("migrate");
  const url = databaseUrlOf(await readAccess(layoutOf(site.dataDir)));
  const [{ db, close }, sql] = [connect(url, 1), createClient(url, 2)];
  const [commands, workers, problems] = [new Set(), new Set(), []];
  let isEnding = false;
  onFinished(async () => {
    isEnding = true;
    await Promise.all([close(), sql.end({ timeout: 0 }), rm(scratch, { recursive: true })]);
  });

  /** A process may fail under a fault, but only by saying why. */
  async function runIn(group, args) {
    const child = site.spawn(args);
    group.add(child);
    const result = await child.done.finally(() => group.delete(child));
    const lastWords =
      result.stderr
        .trim()
        .split("\n")
        .findLast((line) => !line.startsWith("{")) ?? "";
    if (result.status && !lastWords.startsWith("crawldeck: "))
      problems.push(`${args[0]} crashed: ${result.stderr.slice(-1500)}`);
    if (result.status && process.env.CRAWLDECK_BENCH_VERBOSE) console.error(`${args[0]}: ${lastWords}`);
    return { ...result, lastWords };
  }

  return {
    ...{ onFinished, disk, site, scratch, db, sql, commands, workers, problems },
    query: (ask) => until("the database answers", () => ask(sql).catch(() => null)),
    /** Runs a command again, as an operator would, until it exits 0. */
    async succeed(...args) {
      for (let attempt = 0; attempt < 100; attempt++) {
        const hung = sleep(HANG_MS, null, { ref: false });
        const result = await Promise.race([runIn(commands, args), hung]);
        if (!result) throw new Error(`crawldeck ${args.join(" ")} hangs.`);
        if (result.status === 0) return true;
      }
      throw new Error(`crawldeck ${args.join(" ")} keeps failing.`);
    },
    /** Only a kill, or a fault during its start, may end a worker. */
    async keepRunning(...args) {
      while (!isEnding) {
        const { status, stdout, lastWords } = await runIn(workers, args);
        const isExpected = isEnding ? status === 0 : status === null || !stdout.includes("ready");
        if (!isExpected) problems.push(`${args[0]} ended with ${status}: ${lastWords}`);
      }
    },
    stopWorkers() {
      isEnding = true;
      return Promise.all([...workers].map((worker) => worker.stop()));
    },
  };
}
