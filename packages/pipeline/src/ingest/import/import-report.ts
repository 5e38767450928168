import { dayOf } from "@crawldeck/model/day";
import type { Outcome } from "./import-batch";

export interface ImportReport {
  /** New captures, of which `pages` were extracted and `reused` point at a body that was already stored. */
  imported: number;
  pages: number;
  reused: number;
  /** New pages that are archived, but on which extraction failed. */
  unextracted: number;
  /** Captures that were there before. */
  known: number;
  /** Records that hold no page, such as requests, images and style sheets. */
  skipped: number;
  /** Revisits of something that is not stored: an image, or a page in a file that was not given. */
  unresolved: number;
  /** Records that were lost. Each was passed to `onProblem`. */
  damaged: number;
  /** The UTC day of the oldest new capture. */
  oldestDay: string | null;
  /** The domains of the new and the known captures. */
  domainIds: number[];
}

export interface ImportOptions {
  /** Stops after the batch under way. */
  signal?: AbortSignal;
  onProblem?(where: string, reason: string): void;
  onProgress?(report: ImportReport): void;
}

export function addOutcome(report: ImportReport, outcome: Outcome): void {
  if (typeof outcome === "string") {
    report[outcome] += 1;
    return;
  }
  const { at, observed, events } = outcome;
  report.imported += 1;
  if (observed) report.pages += 1;
  if (events.some((event) => event.type === "failed" && /^(parse|too-large)$/.test(event.cause)))
    report.unextracted += 1;
  if (events.some((event) => event.type === "archived" && event.isReused)) report.reused += 1;
  if (report.oldestDay === null || dayOf(at) < report.oldestDay) report.oldestDay = dayOf(at);
}

export function emptyReport(): ImportReport {
  const counts = { imported: 0, pages: 0, reused: 0, unextracted: 0, known: 0, skipped: 0, unresolved: 0, damaged: 0 };
  return { ...counts, oldestDay: null, domainIds: [] };
}
