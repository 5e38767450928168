import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { layoutOf, readAccess } from "@crawldeck/cli/postgres/layout";
import { wipeBroker } from "../../trials/faults";

function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

async function freeze(pids, ms) {
  const frozen = pids.filter((pid) => signal(pid, "SIGSTOP"));
  await sleep(ms);
  for (const pid of frozen) signal(pid, "SIGCONT");
  return frozen.length > 0;
}

/** The postmaster first, and then its children. None unless it takes connections. */
async function serverPids({ site, sql }) {
  if (!(await sql`select`.catch(() => null))) return [];
  const pid = Number.parseInt(await readFile(join(layoutOf(site.dataDir).cluster, "postmaster.pid"), "utf8"), 10);
  const children = await readFile(`/proc/${pid}/task/${pid}/children`, "utf8");
  return [pid, ...children.split(" ").filter(Boolean).map(Number)];
}

/** Mostly brief, and one time in eight longer than a lease. */
const spanMs = (random) => (random() < 1 / 8 ? 5000 + 3000 * random() : 200 + 1800 * random());
const pick = (list, random) => list[Math.floor(random() * list.length)];

/** Each returns when its fault has ended, with false if it found nothing to strike. */
export const SOAK_FAULTS = {
  async "kill -9 of a command"({ commands }, random) {
    return Boolean(await pick([...commands], random)?.stop("SIGKILL"));
  },
  async "kill -9 of a worker"({ workers }, random) {
    return Boolean(await pick([...workers], random)?.stop("SIGKILL"));
  },
  "a frozen command or worker": ({ commands, workers }, random) =>
    freeze([pick([...commands, ...workers], random)?.pid].filter(Boolean), spanMs(random)),
  "a frozen database": async (stage, random) => freeze(await serverPids(stage), spanMs(random)),
  async "a database restart"(stage, random) {
    const [postmaster, ...children] = await serverPids(stage);
    if (!postmaster) return false;
    const keeper = (await readAccess(layoutOf(stage.site.dataDir))).keeper.pid;
    const ways = [
      [postmaster, "SIGINT"],
      [postmaster, "SIGQUIT"],
      [postmaster, "SIGKILL"],
      [children.at(-1), "SIGKILL"],
      [keeper, "SIGKILL"],
    ];
    return signal(...pick(ways, random));
  },
  "a wiped broker": ({ sql }) =>
    wipeBroker(sql).then(
      () => true,
      () => false,
    ),
  async "a full disk"({ disk }, random) {
    disk.fill();
    await sleep(spanMs(random));
    disk.free();
    return true;
  },
};
