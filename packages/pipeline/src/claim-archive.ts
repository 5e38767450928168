import { randomUUID } from "node:crypto";
import type { Archive } from "@crawldeck/archive/archive";
import { type ArchiveHome, changeArchiveHome, findArchiveHome } from "@crawldeck/db/captures/archive-home";
import { InputError } from "@crawldeck/model/input-error";
import type { Services } from "./services";

type Stores = Pick<Services, "db" | "archive" | "log">;

const ADOPT = 'To go on with this one all the same, run "crawldeck archive adopt".';

const isBucket = (place: string) => place.startsWith("s3://");

/**
 * Ties the database to its archive, and objects to any other. Between two directories that is only a warning,
 * so that a command can look at a shared database from a machine that lacks the files.
 */
export async function claimArchive({ db, archive, log }: Stores): Promise<void> {
  const { place } = archive;
  const usual = await findArchiveHome(db);
  if (usual?.place === place && usual.mark === (await archive.readMark())) return;

  await changeArchiveHome(db, async (known, isInUse) => {
    const mark = await archive.readMark();
    if (mark !== null && mark === known?.mark) {
      if (isBucket(place) || !isBucket(known.place)) return { mark, place };
      throw new InputError(
        `The archive has moved from ${place} to ${known.place}. Set CRAWLDECK_ARCHIVE_URL. ${ADOPT}`,
      );
    }
    // A command that lacks the bucket's settings must not move a new installation out of its bucket.
    if (known === null || (!isInUse && (isBucket(place) || !isBucket(known.place)))) {
      if (mark === null || !isBucket(place)) return homeIn(archive);
      throw new InputError(
        `The archive in ${place} belongs to another database, whose captures our retention would remove. Choose another prefix. ${ADOPT}`,
      );
    }
    const objection = `The archive in ${place} ${mark === null ? "is new" : "belongs to another database"}: this database's captures were last seen in ${known.place}. Correct CRAWLDECK_ARCHIVE_URL or --data-dir. ${ADOPT}`;
    if (isBucket(place) || isBucket(known.place)) throw new InputError(objection);
    log.warn(objection);
    return null;
  });
}

/** Makes this the database's archive, whatever it holds. */
export function adoptArchive({ db, archive }: Stores): Promise<void> {
  return changeArchiveHome(db, () => homeIn(archive));
}

async function homeIn(archive: Archive): Promise<ArchiveHome> {
  const found = await archive.readMark();
  const mark = found ?? randomUUID();
  if (found === null) await archive.writeMark(mark);
  return { mark, place: archive.place };
}
