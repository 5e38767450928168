import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { extract } from "tar-stream";
import * as z from "zod";
import {
  BACKUP_FORMAT,
  DATA_FILE,
  END_MARK,
  endMarkSchema,
  MANIFEST,
  type Manifest,
  manifestSchema,
  TABLE_PIECE,
} from "./manifest";

export interface Entry {
  name: string;
  bytes: AsyncIterable<Uint8Array>;
}

/** The caller reads each entry's bytes, or none of them, before it asks for the next. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  pipeline(createReadStream(path), createGunzip(), tar, (error) => error && tar.destroy(error));
  for await (const entry of tar) {
    yield { name: entry.header.name, bytes: entry as AsyncIterable<Uint8Array> };
    entry.resume();
  }
}

/** Reads the file to its end, where gzip's checksum is, so that a bad one is refused before anything is changed. */
export async function checkBackup(path: string): Promise<{ manifest: Manifest; damaged: number }> {
  let manifest: Manifest | undefined;
  let lastName = "";
  let damaged = 0;
  try {
    for await (const { name, bytes } of readEntries(path)) {
      if (!manifest && name !== MANIFEST) break;
      if (!manifest) manifest = parseManifest(JSON.parse(await text(bytes)));
      else if (name === END_MARK) ({ damaged } = endMarkSchema.parse(JSON.parse((await text(bytes)) || "{}")));
      else if (!DATA_FILE.test(name) && !TABLE_PIECE.test(name)) throw new Error(`it holds ${name}`);
      lastName = name;
    }
    if (manifest && lastName !== END_MARK) throw new Error("its end mark is missing");
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof Error && "syscall" in error) throw new InputError(`Cannot read ${path} (${error.message}).`);
    if (manifest) throw new InputError(`${path} is cut short or damaged (${messageOf(error)}).`);
  }
  if (!manifest) throw new InputError(`${path} is not a file made by "crawldeck backup", or its start is damaged.`);
  return { manifest, damaged };
}

/** False too for a file that is no backup. */
export async function holdsShops(path: string): Promise<boolean> {
  try {
    for await (const { name } of readEntries(path)) if (TABLE_PIECE.exec(name)?.[1] === "domains") return true;
  } catch {
    // What cannot be read is not worth protecting.
  }
  return false;
}

function parseManifest(json: unknown): Manifest {
  if (z.object({ format: z.int() }).parse(json).format > BACKUP_FORMAT) {
    throw new InputError("The backup has a newer format. Upgrade this installation to restore it.");
  }
  return manifestSchema.parse(json);
}
