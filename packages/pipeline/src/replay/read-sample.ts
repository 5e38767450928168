import { DamagedCaptureError } from "@crawldeck/archive/errors";
import type { StoredCapture } from "@crawldeck/db/captures/stored-capture";
import pLimit from "p-limit";
import { type PageServices, readPage } from "./read-page";

type Page = Awaited<ReturnType<typeof readPage>>;

const PAGES_AT_ONCE = 3;

/**
 * Runs work on archived pages, a few at a time, so that the crawl keeps its share of the pool. After a failure,
 * such as a pattern that never ends, or when the operator has typed on, it starts no more.
 */
export function sampleReader(services: PageServices, signal?: AbortSignal) {
  const limit = pLimit(PAGES_AT_ONCE);
  const failed = new AbortController();
  /** Null when the capture is damaged. */
  return <Result>(capture: StoredCapture, work: (page: Page) => Promise<{ value: Result }>): Promise<Result | null> =>
    limit(async () => {
      signal?.throwIfAborted();
      failed.signal.throwIfAborted();
      try {
        return (await work(await readPage(services, capture))).value;
      } catch (error) {
        if (error instanceof DamagedCaptureError) return null;
        failed.abort(error);
        throw error;
      }
    });
}
