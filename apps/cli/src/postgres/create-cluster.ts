import { spawn } from "node:child_process";
import { once } from "node:events";
import { chown, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import type { Layout } from "./layout";
import type { Runtime } from "./prepare-runtime";

/** Made under another name and then moved, so that an interrupted first start leaves nothing half made. */
export async function createCluster(layout: Layout, runtime: Runtime, password: string): Promise<void> {
  const [draft, passwordFile] = [`${layout.cluster}.new`, join(layout.root, "password.new")];
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await writeFile(passwordFile, password, { mode: 0o600 });
  const { uid, gid } = runtime.user;
  if (uid !== undefined && gid !== undefined)
    await Promise.all([chown(draft, uid, gid), chown(passwordFile, uid, gid)]);

  // Not synchronously: the keeper must go on renewing its lock, or a second one would begin on the same folder.
  const initdb = spawn(
    join(runtime.binDir, "initdb"),
    [
      `--pgdata=${runtime.root}/cluster.new`,
      `--pwfile=${runtime.root}/password.new`,
      "--username=crawldeck",
      "--auth=scram-sha-256",
      // UTF-8 and Unicode letter case, whatever locales the machine has.
      "--encoding=UTF8",
      "--locale=C",
      "--locale-provider=builtin",
      "--builtin-locale=C.UTF-8",
    ],
    {
      ...runtime.user,
      cwd: "/",
      env: { LC_ALL: "C" },
      stdio: ["ignore", "ignore", "pipe", ...runtime.descriptors],
    },
  );
  const [[status], stderr] = await Promise.all([once(initdb, "close"), initdb.stderr ? text(initdb.stderr) : ""]).catch(
    (error) => [[1], messageOf(error)] as const,
  );
  await rm(passwordFile, { force: true });
  if (status !== 0) {
    const cause = stderr.trim().split("\n")[0];
    throw new InputError(
      `Cannot create the database in ${layout.root} (${cause}). Choose another --data-dir, or set DATABASE_URL.`,
    );
  }
  await rename(draft, layout.cluster);
}
