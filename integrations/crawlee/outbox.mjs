import { createHash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { bodyOf, Refusal } from "./endpoint.mjs";

/** @typedef {{ count: number, size: number, path?: string, data?: Buffer }} Batch In memory if the disk refused it. */

const [BATCH_CAPTURES, BATCH_BYTES, BATCH_MS] = [100, 4 * 2 ** 20, 2000];
const MEMORY_BYTES = 64 * 2 ** 20;
const NAMED_PAGES = 10;
/** Waiting does not mend a wrong address or token. */
const TURNED_AWAY = new Set([301, 302, 303, 307, 308, 401, 403]);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message || error.name : String(error));

/** @param {Batch[]} batches @param {"count" | "size"} key */
const total = (batches, key) => batches.reduce((sum, batch) => sum + batch[key], 0);

/** Batches go to disk, and are posted in order. What one run leaves there, the next one sends. */
export class Outbox {
  /** @type {string[]} */
  #open = [];
  #openBytes = 0;
  /** @type {Batch[]} */
  #batches = [];
  /** @type {Map<string, number>} */
  #lost = new Map();
  /** @type {Refusal | null} */
  #trouble = null;
  #sent = 0;
  #warnings = 0;
  #sealed = 0;
  #isSending = false;
  #stop = new AbortController();
  /** @type {NodeJS.Timeout | undefined} */
  #timer;

  /**
   * @param {import("./endpoint.mjs").Endpoint} endpoint @param {{ dir: string, bytes: number }} spool
   * @param {import("./index.d.mts").Log} log
   */
  constructor(endpoint, spool, log) {
    this.endpoint = endpoint;
    this.log = log;
    this.spoolBytes = spool.bytes;
    this.folder = join(spool.dir, createHash("sha256").update(endpoint.name).digest("hex").slice(0, 16));
    this.#batches = leftIn(this.folder);
    if (this.#batches.length > 0) {
      log.info(`Sending Crawldeck ${total(this.#batches, "count")} pages that an earlier run left.`);
    }
    process.on("exit", this.#end);
    void this.#send();
  }

  /** @param {object} capture */
  add(capture) {
    if (this.#stop.signal.aborted) throw new Error("close() was called before the crawl ended");
    const json = JSON.stringify(capture);
    this.#open.push(json);
    this.#openBytes += json.length;
    if (this.#open.length >= BATCH_CAPTURES || this.#openBytes >= BATCH_BYTES) this.#seal();
    else this.#timer ??= setTimeout(() => this.#seal(), BATCH_MS).unref();
  }

  /** @param {string} cause @param {string} what */
  lose(cause, what, count = 1) {
    const reason = this.#lost.has(cause) || this.#lost.size < NAMED_PAGES ? cause : "of other causes";
    const before = this.#lost.get(reason) ?? 0;
    if (before < NAMED_PAGES) this.log.warning(`Crawldeck did not get ${what}: ${reason}`);
    this.#lost.set(reason, before + count);
  }

  /** Waits until all is sent, or nothing has been for `waitMs`, and at most five times that long. @param {number} waitMs */
  async close(waitMs) {
    this.#seal();
    const isWorthWaiting = () => this.#isSending && !TURNED_AWAY.has(this.#trouble?.status ?? 0);
    if (this.#trouble && isWorthWaiting())
      this.log.info(`Waiting up to ${waitMs / 1000} s for Crawldeck to come back.`);
    const deadline = Date.now() + 5 * waitMs;
    let [left, patience] = [this.#batches.length, Date.now() + waitMs];
    while (isWorthWaiting() && Date.now() < Math.min(patience, deadline)) {
      await sleep(50);
      if (this.#batches.length < left) [left, patience] = [this.#batches.length, Date.now() + waitMs];
    }
    return this.#end();
  }

  /** Also runs when the process ends without `close`, so it must not wait for anything. */
  #end = () => {
    const waiting = () => this.#batches.filter(({ path }) => path);
    if (!this.#stop.signal.aborted) {
      process.off("exit", this.#end);
      this.#stop.abort();
      this.#seal();
      for (const { count } of this.#batches.filter(({ path }) => !path)) {
        this.lose(`Crawldeck was away, and ${this.folder} cannot be written`, `${count} pages`, count);
      }
      this.log.info(`Sent ${this.#sent} pages to Crawldeck at ${this.endpoint.name}.`);
      if (waiting().length > 0) {
        const [count, cause] = [
          total(waiting(), "count"),
          this.#trouble?.message ?? "it had not taken them when the run ended",
        ];
        this.log.warning(
          `${count} pages were not sent to Crawldeck (${cause}). The next run sends them from ${this.folder}.`,
        );
      }
      for (const [reason, count] of this.#lost) {
        this.log.warning(`${count} pages did not reach Crawldeck, and are not kept: ${reason}`);
      }
    }
    const lost = [...this.#lost.values()].reduce((sum, count) => sum + count, 0);
    return { sent: this.#sent, waiting: total(waiting(), "count"), lost };
  };

  /** Synchronous, like the parsing of the same pages, which takes longer: a fast crawl cannot pile up work here. */
  #seal() {
    clearTimeout(this.#timer);
    const captures = this.#open.splice(0);
    [this.#timer, this.#openBytes] = [undefined, 0];
    if (captures.length === 0) return;
    const data = gzipSync(bodyOf(captures), { level: 1 });
    const [count, size] = [captures.length, data.length];
    if (total(this.#batches, "size") + size > this.spoolBytes) {
      return this.lose("the spool is full (spoolMb)", `${count} pages`, count);
    }
    this.#sealed = Math.max(this.#sealed + 1, Date.now() * 1000);
    const path = join(this.folder, `${this.#sealed}-${randomBytes(4).toString("hex")}-${count}.json.gz`);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${path}.partial`, data);
      renameSync(`${path}.partial`, path);
      this.#batches.push({ count, size, path });
    } catch (error) {
      rm(`${path}.partial`).catch(() => {});
      const inMemory = this.#batches.filter((batch) => batch.data);
      if (total(inMemory, "size") + size <= MEMORY_BYTES) this.#batches.push({ count, size, data });
      else this.lose(`${this.folder} cannot be written: ${codeOf(error)}`, `${count} pages`, count);
    }
    void this.#send();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    const { signal } = this.#stop;
    for (let failures = 0; this.#batches[0] && !signal.aborted; ) {
      try {
        await this.#deliver(this.#batches[0]);
        this.#batches.shift();
        if (this.#trouble) this.log.info("Crawldeck takes pages again.");
        [this.#trouble, failures] = [null, 0];
      } catch (error) {
        if (signal.aborted) break;
        failures += 1;
        const refusal = error instanceof Refusal ? error : new Refusal(messageOf(error));
        if (!this.#trouble) {
          this.log.warning(`Crawldeck takes no pages now (${refusal.message}). The crawl goes on, and they are kept.`);
        }
        this.#trouble = refusal;
        // One batch that Crawldeck fails on must not stop the rest.
        if (refusal.status === 500 && failures % 5 === 0) this.#batches.push(...this.#batches.splice(0, 1));
        const backoffMs = Math.min(5000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
        await sleep(refusal.retryAfterMs + backoffMs, null, { ref: false });
      }
    }
    this.#isSending = false;
  }

  /** @param {Batch} batch */
  async #deliver({ count, path = "", data }) {
    // A file that is gone was sent by a crawler that started meanwhile.
    const body =
      data ?? (await readFile(path).catch((error) => (codeOf(error) === "ENOENT" ? null : Promise.reject(error))));
    if (!body) return;
    const { taken, losses, warnings } = await this.endpoint.deliver(body, count, this.#stop.signal);
    if (path) await rm(path).catch(() => {});
    this.#sent += taken;
    for (const loss of losses) this.lose(loss.reason, loss.what, loss.count);
    for (const warning of warnings)
      if (this.#warnings++ < NAMED_PAGES) this.log.warning(`Crawldeck left out ${warning}`);
  }
}

/** @param {unknown} error */
const codeOf = (error) => (error instanceof Error && "code" in error ? error.code : undefined);

/** @param {string} folder @returns {Batch[]} */
function leftIn(folder) {
  try {
    return readdirSync(folder)
      .sort()
      .flatMap((name) => {
        const [count, path] = [/-(\d+)\.json\.gz$/.exec(name)?.[1], join(folder, name)];
        return count
          ? [{ count: Number(count), size: statSync(path, { throwIfNoEntry: false })?.size ?? 0, path }]
          : [];
      });
  } catch {
    return [];
  }
}
