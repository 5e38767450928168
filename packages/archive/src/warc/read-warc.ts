import { type FileHandle, open, stat } from "node:fs/promises";
import { codeOf } from "@crawldeck/model/error-code";
import { InputError, messageOf } from "@crawldeck/model/input-error";
import { BODY_TOO_LARGE, MAX_BODY_BYTES, type WholeCapture } from "../capture";
import { BrokenInputError, ByteCursor } from "./byte-cursor";
import { decodeBody } from "./decode-body";
import { filePieces } from "./file-pieces";
import { type Head, MAX_HEAD_BYTES, parseHead } from "./head";
import { parseResponse, storedHeaders } from "./http-response";
import { startsLikeWarc } from "./is-warc";
import { isPartRecord, PartCollector } from "./part-records";
import { dateField, uriField, visitOf } from "./response-record";
import { fileSource, type Source } from "./source";
import { isZip, listMembers, type Member } from "./wacz";

export type WarcItem =
  | { kind: "response"; capture: WholeCapture }
  | { kind: "revisit"; url: string; fetchedAt: Date; refersToUrl: string | null; refersToDate: Date | null }
  | { kind: "skipped"; type: string }
  | { kind: "damaged"; where: string; reason: string };

const RECORD_MARK = "WARC/";

/** A WACZ of WACZ files, in the ZIP file that a download came in. */
const MOST_NESTED = 3;

/** A system error says nothing about the file's content, and would repeat for ever. */
const isSystemError = (error: unknown) => error instanceof Error && "syscall" in error;

/**
 * Reads a WARC or a WACZ file. Yields one item for each record, or for a response with its parts, holding one in memory
 * at a time, and goes on past damage.
 */
export async function* readWarc(path: string): AsyncGenerator<WarcItem> {
  const file = await openInput(path);
  try {
    yield* readArchive(await fileSource(file), path, 0);
  } finally {
    await file.close();
  }
}

async function* readArchive(source: Source, name: string, depth: number): AsyncGenerator<WarcItem> {
  if (await isZip(source)) {
    if (depth === MOST_NESTED) throw new InputError(`ZIP files are nested more than ${MOST_NESTED} deep.`);
    return yield* readMembers(await listMembers(source, name), depth + 1);
  }
  const pieces = filePieces(source);
  try {
    const cursor = new ByteCursor(pieces);
    if (!(await startsLikeWarc(cursor)))
      throw new InputError(`${name} is not a WARC file, plain or gzipped, nor a WACZ file.`);
    yield* readRecords(cursor);
  } finally {
    await pieces.return(undefined);
  }
}

async function* readMembers(members: readonly Member[], depth: number): AsyncGenerator<WarcItem> {
  for (const { name, read } of members) {
    try {
      for await (const item of read((member) => readArchive(member, "it", depth)))
        yield item.kind === "damaged" ? { ...item, where: `${name}, ${item.where}` } : item;
    } catch (error) {
      if (isSystemError(error)) throw error;
      yield { kind: "damaged", where: name, reason: messageOf(error).replace(/\.$/, "") };
    }
  }
}

async function openInput(path: string): Promise<FileHandle> {
  try {
    if (!(await stat(path)).isFile()) throw new Error("it is not a regular file");
    return await open(path, "r");
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${codeOf(error) === "ENOENT" ? "no such file" : messageOf(error)}.`);
  }
}

async function* readRecords(cursor: ByteCursor): AsyncGenerator<WarcItem> {
  let open: PartCollector | null = null;
  // Without its parts, it would pass for a page that has lost its price.
  const incomplete = ({ page }: PartCollector): WarcItem => ({
    kind: "damaged",
    where: page.url,
    reason: "its rendered page or one of its data responses is missing",
  });
  for (let number = 1; await skipPadding(cursor); number++) {
    let where = `record ${number}`;
    try {
      const head = await readHead(cursor);
      const url = uriField(head, "warc-target-uri");
      if (url) where += ` (${url})`;
      const type = head.fields.get("warc-type")?.toLowerCase() ?? "unknown";
      if (isPartRecord(head)) {
        const block = await readBlock(cursor, head, open !== null);
        if (open && !block) throw new Error(BODY_TOO_LARGE);
        const parts: WholeCapture["parts"] | null = block && open?.take(head, block);
        if (!open) yield { kind: "skipped", type };
        else if (parts) yield { kind: "response", capture: { ...open.page, parts } };
        if (parts) open = null;
        continue;
      }
      if (open) yield incomplete(open);
      open = null;
      // Heritrix also writes its DNS look-ups as responses.
      const isVisit = (type === "response" || type === "revisit") && /^https?:/i.test(url ?? "http:");
      const block = await readBlock(cursor, head, isVisit && type === "response");
      if (!isVisit) yield { kind: "skipped", type };
      else if (type === "revisit") yield revisitOf(head);
      else {
        const capture = responseOf(head, block);
        open = PartCollector.after(head, capture);
        if (!open) yield { kind: "response", capture };
      }
    } catch (error) {
      if (isSystemError(error)) throw error;
      yield { kind: "damaged", where, reason: messageOf(error) };
      if (open) yield incomplete(open);
      open = null;
      if (error instanceof BrokenInputError) await cursor.seek(`${RECORD_MARK}1.`);
    }
  }
  if (open) yield incomplete(open);
}

/** Returns whether anything follows. */
async function skipPadding(cursor: ByteCursor): Promise<boolean> {
  for (;;) {
    const bytes = await cursor.peek(1);
    const content = bytes.findIndex((byte) => byte !== 0x0d && byte !== 0x0a && byte !== 0);
    await cursor.advance(content < 0 ? bytes.length : content);
    if (content >= 0 || bytes.length === 0) return !(await cursor.isAtEnd());
  }
}

async function readHead(cursor: ByteCursor): Promise<Head> {
  for (let wanted = RECORD_MARK.length; ; ) {
    const bytes = await cursor.peek(wanted);
    if (!RECORD_MARK.startsWith(bytes.toString("latin1", 0, RECORD_MARK.length)) || wanted > MAX_HEAD_BYTES) {
      await cursor.advance(1);
      throw new BrokenInputError("no WARC header stands where a record should start");
    }
    const head = parseHead(bytes);
    // With too few bytes left for a whole head, advancing throws and names the reason.
    if (head || bytes.length < wanted) await cursor.advance(head?.length ?? wanted);
    if (head) return head;
    wanted = bytes.length + 1;
  }
}

/** Gives null for a block that is not wanted or is too large, and passes over it without holding it. */
async function readBlock(cursor: ByteCursor, head: Head, isWanted: boolean): Promise<Buffer | null> {
  const declared = head.fields.get("content-length") ?? "";
  if (!/^\d{1,15}$/.test(declared)) throw new BrokenInputError("it has no valid Content-Length");
  const length = Number(declared);
  const block = isWanted && length <= MAX_BODY_BYTES + MAX_HEAD_BYTES ? await cursor.take(length) : null;
  if (!block) await cursor.advance(length);
  const following = (await cursor.peek(4)).toString("latin1", 0, 4);
  if (!/^(?:[\r\n]*$|[\r\n]{2}|[\r\n]?WAR)/.test(following)) {
    throw new BrokenInputError("it does not end where its Content-Length says");
  }
  return block;
}

function revisitOf(head: Head): WarcItem {
  const refersToUrl = uriField(head, "warc-refers-to-target-uri");
  return { kind: "revisit", ...visitOf(head), refersToUrl, refersToDate: dateField(head, "warc-refers-to-date") };
}

function responseOf(head: Head, block: Buffer | null): WholeCapture {
  if (!block) throw new Error(BODY_TOO_LARGE);
  // Half a page would pass for a page that has lost its fields.
  if (head.fields.has("warc-truncated") || head.fields.has("warc-segment-number")) {
    throw new Error("the tool that wrote it stored only a part of the response");
  }
  const sent = parseResponse(block);
  const response = { ...sent, body: decodeBody(sent) };
  return { ...visitOf(head), ...response, headers: storedHeaders(response) };
}
