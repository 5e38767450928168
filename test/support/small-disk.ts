import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Mounting takes root, and a container may refuse it even then. */
export const canMount = spawnSync("unshare", ["-m", "mount", "-t", "tmpfs", "tmpfs", tmpdir()]).status === 0;

/** A real file system that can be filled to its last byte. */
export function mountSmallDisk(onFinished, megabytes) {
  const path = mkdtempSync(join(tmpdir(), "crawldeck-test-disk-"));
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m,mode=755`, "tmpfs", path]);
  const filler = join(path, "filler");
  let refilling;
  function takeAllRoom() {
    for (const size of [2 ** 22, 4096]) {
      try {
        for (const block = Buffer.alloc(size); ; ) appendFileSync(filler, block);
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
    }
  }
  function free() {
    clearInterval(refilling);
    rmSync(filler, { force: true });
  }
  onFinished(() => {
    free();
    execFileSync("umount", ["--lazy", path]);
    rmSync(path, { recursive: true });
  });
  return {
    path,
    /** And keeps it full, whatever others delete. */
    fill() {
      takeAllRoom();
      refilling = setInterval(takeAllRoom, 100);
    },
    free,
  };
}
