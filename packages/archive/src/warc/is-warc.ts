import { stat } from "node:fs/promises";
import { withFile } from "../disk/files";
import { ByteCursor } from "./byte-cursor";
import { filePieces } from "./file-pieces";
import { fileSource } from "./source";
import { isZip } from "./wacz";

/** Judges by content, and takes any ZIP file for a WACZ. A pipe, or a path that cannot be read, is left untouched. */
export async function isWarcFile(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    return await withFile(path, "r", async (file) => {
      const source = await fileSource(file);
      if (await isZip(source)) return true;
      const pieces = filePieces(source);
      return startsLikeWarc(new ByteCursor(pieces)).finally(() => pieces.return(undefined));
    });
  } catch {
    return false;
  }
}

/** Passes over a byte order mark, if there is one. */
export async function startsLikeWarc(cursor: ByteCursor): Promise<boolean> {
  if ((await cursor.peek(3)).toString("utf8", 0, 3) === "\uFEFF") await cursor.advance(3);
  return /^[\r\n]*WARC\/\d/.test((await cursor.peek(32)).toString("latin1", 0, 32));
}
