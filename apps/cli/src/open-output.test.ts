import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { checkOutput, withOutput } from "./open-output";
import { writeLine } from "./output";

let dir, path;
beforeEach(() => {
  dir = fs.mkdtempSync(join(tmpdir(), "output-"));
  path = join(dir, "out.jsonl");
});
afterEach(() => fs.rmSync(dir, { recursive: true }));

const put = (name, line, isWhole) => withOutput(name, (out) => writeLine(line, out), isWhole);
const textOf = (name) => fs.readFileSync(name, "utf8");

test("a file is replaced only by a whole result, and keeps its mode and the links to it", async () => {
  const link = join(dir, "link");
  fs.symlinkSync("out.jsonl", link);
  await checkOutput(link);
  expect(fs.readdirSync(dir)).toEqual(["link"]);
  await put(link, "first", () => false);
  fs.chmodSync(path, 0o660);

  const failing = (out) => writeLine("half", out).then(() => Promise.reject(new Error("The database went away.")));
  await expect(withOutput(link, failing)).rejects.toThrow("The database went away.");
  expect(fs.readdirSync(dir)).toEqual(["link", "out.jsonl"]);
  const { beside } = await put(link, "some", () => false);
  expect([textOf(path), textOf(beside)]).toEqual(["first\n", "some\n"]);
  expect(beside).toMatch(/out\.partial-\w+\.jsonl$/);

  await put(link, "second");
  expect([textOf(path), fs.statSync(path).mode & 0o777, fs.readlinkSync(link)]).toEqual([
    "second\n",
    0o660,
    "out.jsonl",
  ]);
});

test("pipes and open descriptors are written where they are, and a directory or a full device is named", async () => {
  execFileSync("mkfifo", [path]);
  await checkOutput(path);
  expect((await Promise.all([readFile(path, "utf8"), put(path, "piped")]))[0]).toBe("piped\n");

  const log = join(dir, "log");
  const descriptor = fs.openSync(log, "a");
  fs.writeSync(descriptor, "before\n");
  await put(`/dev/fd/${descriptor}`, "after");
  fs.closeSync(descriptor);
  expect(textOf(log)).toBe("before\nafter\n");

  await expect(checkOutput(dir)).rejects.toThrow(/is a directory/);
  await expect(put("/dev/full", "lost")).rejects.toThrow(/Cannot write to .*ENOSPC/);
});

test("the drafts of dead commands are cleared, and those of living ones are not", async () => {
  const { result: own } = await withOutput(path, async () => fs.readdirSync(dir)[0]);
  const dead = spawnSync("true").pid;
  const draftOf = (pid) => own.replace(`-${process.pid}-`, `-${pid}-`);
  const kept = [draftOf(process.ppid), `crawldeck-00000000-${dead}-00000000.part`, `film.${dead}.part`];
  for (const name of [...kept, draftOf(dead), `out.jsonl.${dead}.part`]) fs.writeFileSync(join(dir, name), "");
  await put(path, "next");
  expect(fs.readdirSync(dir).sort()).toEqual([...kept, "out.jsonl"].sort());
});
