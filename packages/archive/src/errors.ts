import { codeOf } from "@crawldeck/model/error-code";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import type { Location } from "./capture";

export class DamagedCaptureError extends InputError {
  override readonly name = "DamagedCaptureError";

  constructor(
    readonly location: Location,
    readonly reason: string,
  ) {
    super(`The capture at byte ${location.offset} of ${location.segment} cannot be read: ${reason}.`);
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  ENOENT: "it, or a part of it, was moved or removed. Put the directory back, or create it again",
  ENOTDIR: "a file stands where a directory should be. Move that file away",
  EEXIST: "a file stands where a directory should be. Move that file away",
  EACCES: "permission was denied. Give this user write access",
  EROFS: "the file system is read-only. Mount it for writing",
};

export class ArchiveWriteError extends InputError {
  override readonly name = "ArchiveWriteError";

  constructor(dir: string, cause: unknown) {
    super(`Cannot write to the archive in ${dir}: ${CAUSES[codeOf(cause)] ?? messageOf(cause)}.`, { cause });
  }
}

/** The bucket does not answer, or refuses us. It is no `InputError`, which would mark the page at hand as bad. */
export class ArchiveOutageError extends Error {
  override readonly name = "ArchiveOutageError";
}

/** A segment takes no more entries: its day was removed, or its last ones were lost. */
export class SegmentGoneError extends Error {
  override readonly message = "its files were removed while they were being written";
}

export function asWriteError(place: string, error: unknown): Error {
  return error instanceof InputError || error instanceof ArchiveOutageError
    ? error
    : new ArchiveWriteError(place, error);
}

/** Gives `fallback` when the work fails with this system error code. */
export async function orOnCode<T, F>(work: Promise<T>, code: string, fallback: F): Promise<T | F> {
  try {
    return await work;
  } catch (error) {
    if (codeOf(error) === code) return fallback;
    throw error;
  }
}
