import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { isWarcFile } from "@crawldeck/archive/warc/is-warc";
import { readWarc } from "@crawldeck/archive/warc/read-warc";
import { captureKindOf } from "@crawldeck/core/response/capture-kind";
import { classifyResponse } from "@crawldeck/core/response/classify-response";
import { MAX_PAGE_BYTES } from "@crawldeck/core/response/limits";
import { isGzip } from "@crawldeck/core/sitemap/sniff-sitemap";
import type { Part } from "@crawldeck/model/capture";
import { InputError, messageOf } from "@crawldeck/model/input-error";

export type FilePage =
  | {
      kind: "page";
      url: string;
      observedAt?: Date;
      body: Uint8Array;
      contentType: string | null;
      parts?: readonly Part[];
      isErrorPage?: boolean;
    }
  | { kind: "problem"; message: string };

/** The HTML in a file: the file itself, gzipped or not, or a WARC file's HTML responses. */
export async function* readPages(path: string, url: string | undefined): AsyncGenerator<FilePage> {
  try {
    if (await isWarcFile(path)) yield* readResponses(path);
    else yield { kind: "page", url: url ?? pathToFileURL(path).href, body: await readHtml(path), contentType: null };
  } catch (error) {
    yield {
      kind: "problem",
      message: error instanceof InputError ? error.message : `Cannot read ${path} (${messageOf(error)}).`,
    };
  }
}

async function* readResponses(path: string): AsyncGenerator<FilePage> {
  for await (const item of readWarc(path)) {
    if (item.kind === "damaged") yield { kind: "problem", message: `${path}, ${item.where}: ${item.reason}.` };
    if (item.kind !== "response") continue;
    const { url, fetchedAt, headers, body, parts } = item.capture;
    const contentType = headers["content-type"] ?? null;
    const kind = captureKindOf(classifyResponse(item.capture, fetchedAt.getTime()), item.capture);
    if (kind === "page" || (kind !== "redirect" && kind !== "sitemap" && /html/i.test(contentType ?? ""))) {
      yield { kind: "page", url, observedAt: fetchedAt, body, contentType, parts, isErrorPage: kind !== "page" };
    }
  }
}

async function readHtml(path: string): Promise<Uint8Array> {
  const bytes = await readFile(path);
  const isGzipped = isGzip(bytes);
  const body = isGzipped ? gunzipSync(bytes, { maxOutputLength: 8 * MAX_PAGE_BYTES }) : bytes;
  if (body.length > MAX_PAGE_BYTES) throw new InputError(`${path} is larger than 16 MB, the limit for a page.`);
  if (body.length === 0) throw new InputError(`${path} is empty.`);
  if (!body.includes(0x3c) || /^(%PDF|PK\p{Cc}|\x89PNG|GIF8|\xff\xd8\xff)/u.test(body.toString("latin1", 0, 4))) {
    throw new InputError(`${path} is neither HTML nor a WARC file.`);
  }
  return body;
}
