import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@crawldeck/core/model/input-error";
import { ArchiveWriteError, orOnCode } from "../errors";
import { syncPath } from "./files";

const FORMAT_VERSION = 1;

export async function prepareDirectory(root: string): Promise<void> {
  try {
    const firstCreated = await mkdir(root, { recursive: true });
    if (firstCreated !== undefined) await syncPath(dirname(firstCreated));
    await ensureFormat(root);
  } catch (error) {
    throw error instanceof InputError ? error : new ArchiveWriteError(root, error);
  }
}

/** Refuses a format that this version does not know, and marks a directory that has none. */
export async function ensureFormat(root: string): Promise<void> {
  const path = join(root, "_format");
  const text = (await orOnCode(readFile(path, "utf8"), "ENOENT", null))?.trim();
  if (text === undefined) return writeFormat(path);
  if (Number(text) > FORMAT_VERSION) {
    throw new InputError(
      `The archive in ${root} has format ${text}, and this Crawldeck reads up to format ${FORMAT_VERSION}. Upgrade Crawldeck.`,
    );
  }
  if (Number(text) !== FORMAT_VERSION) {
    throw new InputError(`${path} should hold the archive's format number. Restore it from a backup.`);
  }
}

async function writeFormat(path: string): Promise<void> {
  // Renamed into place, so that a process starting at the same moment never reads half a file.
  const draft = `${path}.${randomUUID()}`;
  try {
    await writeFile(draft, `${FORMAT_VERSION}\n`, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncPath(dirname(path));
}
