import { randomBytes } from "node:crypto";
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@crawldeck/core/model/input-error";
import { sha256Of } from "../digest";
import { orOnCode } from "../errors";
import type { ArchivedDay } from "../open-archive";
import { ensureFormat } from "./format-version";

const DAY = /^\d{4}-\d{2}-\d{2}$/;
const DOMAIN_FOLDER = /^(?:[a-z0-9~-]|%[0-9A-F]{2})(?:[a-z0-9.~-]|%[0-9A-F]{2})*$/;
const SEGMENT = /^[a-z0-9%-][\w.%~-]*\/\d{4}-\d{2}-\d{2}\/[\w-]+\.seg$/;
const LONGEST_FOLDER = 200;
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

/** The second copy of the reference page that starts at `offset` of a segment. */
export function spareName(segment: string, offset: number): string {
  return segment.replace(/\.seg$/, `.${offset}.ref`);
}

/**
 * Creates an empty segment that no other writer will use. It never creates `root`: had that been
 * moved away or unmounted, a new one would split the archive in two.
 */
export async function createSegment(root: string, domain: string, day: string): Promise<string> {
  const folder = domainFolder(domain);
  const segment = `${dayFolder(domain, day)}/${Date.now().toString(36)}-${randomBytes(6).toString("hex")}.seg`;
  await ensureFormat(root);
  for (const path of [folder, `${folder}/${day}`]) await orOnCode(mkdir(join(root, path)), "EEXIST", null);
  if (folder.includes("~")) await writeFile(join(root, folder, NAME_FILE), domain, { flush: true });
  await writeFile(join(root, segment), "", { flag: "wx" });
  return segment;
}

export async function listSegments(root: string, domain: string, day: string): Promise<string[]> {
  const folder = dayFolder(domain, day);
  return (await namesIn(join(root, folder))).map((name) => `${folder}/${name}`).filter(isSegmentName);
}

export async function listDays(root: string): Promise<ArchivedDay[]> {
  const days: ArchivedDay[] = [];
  for (const folder of (await namesIn(root)).filter((name) => DOMAIN_FOLDER.test(name))) {
    for (const day of (await namesIn(join(root, folder))).filter((name) => DAY.test(name))) {
      const domain = folder.includes("~")
        ? await readFile(join(root, folder, NAME_FILE), "utf8")
        : decodeURIComponent(folder);
      days.push({ domain, day, bytes: await bytesIn(join(root, folder, day)) });
    }
  }
  return days;
}

async function bytesIn(folder: string): Promise<number> {
  const names = await namesIn(folder);
  const files = await Promise.all(names.map((name) => orOnCode(stat(join(folder, name)), "ENOENT", { size: 0 })));
  return files.reduce((sum, file) => sum + file.size, 0);
}

/** Another process may remove a folder at any moment, and people leave stray files. */
async function namesIn(folder: string): Promise<string[]> {
  return (await orOnCode(orOnCode(readdir(folder), "ENOENT", []), "ENOTDIR", [])).sort();
}
