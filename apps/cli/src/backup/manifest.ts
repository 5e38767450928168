import { outlineSchema } from "@crawldeck/db/backup/outline";
import * as z from "zod";

// A backup is a gzipped tar file: the manifest, each table's rows in pieces, the files, and an end mark.

export const BACKUP_FORMAT = 1;
export const MANIFEST = "crawldeck-backup.json";
export const END_MARK = "end";
export const TABLE_PIECE = /^database\/(.+)\.\d+\.copy$/;
/** What is kept of the data directory. No name in it can lead outside. */
export const DATA_FILE = /^(?:demo\.json|archive(?:\/[\w%~-][\w.%~-]*){1,3})$/;

export const manifestSchema = z.object({ format: z.int(), madeAt: z.iso.datetime(), database: outlineSchema });
export type Manifest = z.infer<typeof manifestSchema>;

/** The end mark is empty, unless the archive had lost captures when the backup was made. */
export const endMarkSchema = z.object({ damaged: z.int().default(0) });
