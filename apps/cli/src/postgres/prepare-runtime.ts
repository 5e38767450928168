import { spawnSync } from "node:child_process";
import { openSync, rmSync } from "node:fs";
import { chmod, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installBinaries } from "./install-binaries";
import type { Layout } from "./layout";

/** How PostgreSQL's programs are run for one data directory. */
export interface Runtime {
  binDir: string;
  /** Empty unless we are root, as whom PostgreSQL refuses to run. */
  user: { uid?: number; gid?: number };
  /** `layout.root`, as the programs must name it. */
  root: string;
  /** Descriptors to hand over, from 3 on. */
  descriptors: number[];
}

const NOBODY = { uid: 65534, gid: 65534 };

export async function prepareRuntime(layout: Layout): Promise<Runtime> {
  const user = process.getuid?.() === 0 ? NOBODY : {};
  await chmod(layout.root, user === NOBODY ? 0o711 : 0o700);
  if (user !== NOBODY || spawnSync("/bin/sh", ["-c", 'cd "$0"', layout.root], user).status === 0) {
    return { binDir: await installBinaries(layout.root), user, root: layout.root, descriptors: [] };
  }
  // The data directory lies below a folder that only root may enter. That folder keeps its mode: the server
  // is handed its own directory as an open descriptor, and runs from a temporary copy of the programs.
  const temporary = await mkdtemp(join(tmpdir(), "crawldeck-postgres-"));
  process.once("exit", () => rmSync(temporary, { recursive: true, force: true }));
  await chmod(temporary, 0o755);
  return {
    binDir: await installBinaries(temporary),
    user,
    root: "/proc/self/fd/3",
    descriptors: [openSync(layout.root, "r")],
  };
}
