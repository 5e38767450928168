import { setTimeout as sleep } from "node:timers/promises";
import { DamagedCaptureError } from "@crawldeck/archive/errors";
import { endReplay } from "@crawldeck/db/replays/end";
import { findReplay, type Replay } from "@crawldeck/db/replays/find";
import { isCrawling } from "@crawldeck/db/replays/is-crawling";
import { releaseLease } from "@crawldeck/db/replays/lease";
import { type ReplayResult, saveReplayResults } from "@crawldeck/db/replays/save-results";
import { type DueCapture, listDueCaptures } from "@crawldeck/db/replays/scope";
import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import { InputError } from "@crawldeck/model/input-error";
import type { Services } from "../services";

const BATCH_PAGES = 250;
/** A batch is cut short after this, so that results, progress and a cancellation show at once on large pages too. */
const BATCH_MS = 400;
const PAGES_AT_ONCE = 8;

export interface RunOptions {
  /** Stops after the batch under way, leaving the rest for a later run. */
  signal: AbortSignal;
  onProgress?(replay: Replay): void;
}

/** Takes a replay from its cursor to its end. It reads only the archive, and writes only the replay's own rows. */
export async function runReplay(services: Services, id: number, { signal, onProgress }: RunOptions): Promise<void> {
  const { db } = services;
  for (let wanted = BATCH_PAGES; !signal.aborted; ) {
    const replay = await findReplay(db, id);
    if (replay?.state !== "queued" && replay?.state !== "running") return;
    onProgress?.(replay);
    const due = await listDueCaptures(db, replay, wanted);
    if (due.length === 0) return endReplay(db, id, "done");
    const results = await replayBatch(services, replay, due);
    await saveReplayResults(db, replay, results);
    wanted = Math.min(BATCH_PAGES, 2 * results.length);
  }
  await releaseLease(db, "replay", id);
}

/** The results for the first of these captures, in their order, with none left out between. */
async function replayBatch(services: Services, replay: Replay, due: readonly DueCapture[]): Promise<ReplayResult[]> {
  // While shops are being crawled, a replay has one page in the pool at a time, and pauses when the pool is behind.
  const lanes = (await isCrawling(services.db)) ? 1 : PAGES_AT_ONCE;
  const deadline = Date.now() + BATCH_MS;
  const results: Promise<ReplayResult>[] = [];
  const lane = async () => {
    for (let capture = due[results.length]; capture; capture = due[results.length]) {
      const result = replayCapture(services, replay, capture);
      results.push(result);
      await result;
      if (services.pool.isBehind()) await sleep(BATCH_MS);
      if (Date.now() >= deadline) return;
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return Promise.all(results);
}

async function replayCapture({ archive, pool }: Services, replay: Replay, capture: DueCapture): Promise<ReplayResult> {
  const { location, sha256, contentType } = capture.body;
  const { rules, rulesVersion } = replay;
  try {
    const { value } = await pool.holding(async (hold) => {
      const { body } = await hold.load(() => archive.read(location, sha256));
      return pool.run("analysePage", { body, contentType, url: capture.url, rules });
    });
    const { product, sources, rejected } = value;
    return { ...capture, after: { product, sources, rejected, extractorVersion: EXTRACTOR_VERSION, rulesVersion } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      ...capture,
      error: error instanceof DamagedCaptureError ? error.message : `Extraction failed: ${error.message}.`,
    };
  }
}
