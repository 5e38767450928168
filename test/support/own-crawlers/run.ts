// Real Scrapy and Crawlee crawlers with the adapters switched on.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HOME, installPeer } from "../../bench/crawlee/peer";
import { findPython } from "../find-python";
import { inherited } from "../run-cli";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const tool = (name) => here(`../../../node_modules/.bin/${name}`);
const CRAWLER_HOME = join(HOME, "own-crawler");

export const python = findPython("scrapy");

function run(program, args, options) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 2 ** 26, timeout: 140_000, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, log: stdout + stderr }),
    );
  });
}

/** Lays the crawler out as a project that has installed the package. Returns what `tsc` says of it. */
export function installCrawler() {
  installPeer();
  const installed = join(CRAWLER_HOME, "node_modules", "crawldeck");
  mkdirSync(installed, { recursive: true });
  for (const path of ["package.json", "integrations/crawlee"]) {
    cpSync(here(`../../../${path}`), join(installed, path), { recursive: true });
  }
  cpSync(here("crawler.mts"), join(CRAWLER_HOME, "crawler.mts"));
  const flags = ["--ignoreConfig", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  return run(tool("tsc"), [...flags, "crawler.mts"], { cwd: CRAWLER_HOME });
}

/** A user's machine, with a spool of its own. Its crawlers resolve with their exit status and their log. */
export function crawlerMachine(onFinished, settings) {
  const spool = mkdtempSync(join(tmpdir(), "crawldeck-spool-"));
  onFinished(() => rmSync(spool, { recursive: true, force: true }));
  const envOf = (env) => ({ ...inherited, CRAWLDECK_SPOOL_DIR: spool, ...settings, ...env });
  const scrapyCommand = (args, { env = {}, program = python } = {}) =>
    run(program, ["-m", "scrapy", ...args], {
      cwd: spool,
      env: envOf({ PYTHONPATH: here("../../../integrations/scrapy"), PYTHONDONTWRITEBYTECODE: "1", ...env }),
    });
  return {
    spool,
    scrapyCommand,
    scrapy: (home, { args = [], ...options } = {}) =>
      scrapyCommand(["runspider", here("spider.py"), "-a", `home=${home}`, ...args], options),
    crawlee: (home, { env = {}, args = [] } = {}) =>
      run(process.execPath, [join(CRAWLER_HOME, "crawler.mjs"), home, ...args], { cwd: spool, env: envOf(env) }),
  };
}
