import { randomBytes } from "node:crypto";
import { InputError } from "@crawldeck/model/input-error";
import pLimit from "p-limit";
import type { ArchivedDay } from "../archive";
import { sha256Of } from "../digest";
import type { Storage } from "../storage";
import { ensureFormat } from "./format-version";

const DAY = /^\d{4}-\d{2}-\d{2}$/;
const DOMAIN_FOLDER = /^(?:[a-z0-9~-]|%[0-9A-F]{2})(?:[a-z0-9.~-]|%[0-9A-F]{2})*$/;
const SEGMENT = /^[a-z0-9%-][\w.%~-]*\/\d{4}-\d{2}-\d{2}\/[\w-]+\.seg$/;
const ENDING = /(?:_(\d+))?\.seg$/;
const LONGEST_FOLDER = 200;
const FOLDERS_AT_ONCE = 8;
const NAME_FILE = "domain";

/** Distinct for distinct domains, also on a file system that ignores case, and never hidden or `..`. */
export function domainFolder(domain: string): string {
  if (domain === "") throw new InputError("A domain's name cannot be empty.");
  const escaped = domain.replace(/^\.|\.$|[^a-z0-9.-]/gu, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
  if (escaped.length <= LONGEST_FOLDER) return escaped;
  return `${escaped.slice(0, 100).replace(/%.?$/, "")}~${sha256Of(Buffer.from(domain))}`;
}

export function dayFolder(domain: string, day: string): string {
  if (!DAY.test(day)) throw new InputError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  return `${domainFolder(domain)}/${day}`;
}

export function isSegmentName(segment: string): boolean {
  return SEGMENT.test(segment);
}

/** Where files cannot grow, a segment is kept in parts, each named for the offset at which it starts. */
export function partName(segment: string, start: number): string {
  return segment.replace(ENDING, `_${String(start).padStart(9, "0")}.seg`);
}

/** The offset in its segment of a file's first byte. */
export function startOf(segmentOrPart: string): number {
  return Number(ENDING.exec(segmentOrPart)?.[1] ?? 0);
}

/** The second copy of the reference page that starts at `offset` of a segment. */
export function spareName(segmentOrPart: string, offset: number): string {
  return segmentOrPart.replace(ENDING, `.${offset}.ref`);
}

/** Creates an empty segment that no other writer will use. */
export async function createSegment(storage: Storage, domain: string, day: string): Promise<string> {
  const folder = domainFolder(domain);
  const segment = `${dayFolder(domain, day)}/${Date.now().toString(36)}-${randomBytes(6).toString("hex")}.seg`;
  await ensureFormat(storage);
  await storage.startSegment(segment);
  if (folder.includes("~")) await storage.put(`${folder}/${NAME_FILE}`, domain);
  return segment;
}

export async function listSegments(storage: Storage, domain: string, day: string): Promise<string[]> {
  const folder = dayFolder(domain, day);
  return (await storage.list(folder)).map((name) => `${folder}/${name}`).filter(isSegmentName);
}

export async function listDays(storage: Storage, before = "9999-99-99"): Promise<ArchivedDay[]> {
  const folders = (await storage.list("")).filter((name) => DOMAIN_FOLDER.test(name));
  const byDomain = await pLimit(FOLDERS_AT_ONCE).map(folders, async (folder) => {
    const days: ArchivedDay[] = [];
    const domain = folder.includes("~")
      ? (await storage.read(`${folder}/${NAME_FILE}`))?.toString()
      : decodeURIComponent(folder);
    if (domain === undefined) return days;
    for (const day of (await storage.list(folder)).filter((name) => DAY.test(name) && name < before)) {
      days.push({ domain, day, bytes: await storage.bytesIn(`${folder}/${day}`) });
    }
    return days;
  });
  return byDomain.flat();
}
