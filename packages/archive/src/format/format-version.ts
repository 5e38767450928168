import { InputError } from "@crawldeck/model/input-error";
import type { Storage } from "../storage";

const FORMAT_VERSION = 1;
const FORMAT_FILE = "_format";

/** Refuses a format that this version does not know, and marks an archive that has none. */
export async function ensureFormat(storage: Storage): Promise<void> {
  const text = (await storage.read(FORMAT_FILE))?.toString().trim();
  if (text === undefined) return storage.put(FORMAT_FILE, `${FORMAT_VERSION}\n`);
  if (Number(text) > FORMAT_VERSION) {
    throw new InputError(
      `The archive in ${storage.place} has format ${text}, and this Crawldeck reads up to format ${FORMAT_VERSION}. Upgrade Crawldeck.`,
    );
  }
  if (Number(text) !== FORMAT_VERSION) {
    throw new InputError(
      `${storage.place}/${FORMAT_FILE} should hold the archive's format number. Restore it from a backup.`,
    );
  }
}
