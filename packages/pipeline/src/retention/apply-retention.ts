import { setTimeout as sleep } from "node:timers/promises";
import { sweepContents } from "@crawldeck/db/history/contents";
import { findRetentionDays } from "@crawldeck/db/retention/days";
import { removeOldRecords } from "@crawldeck/db/retention/holds";
import { listPartitionDays, removeDayRows } from "@crawldeck/db/retention/remove-day";
import { startOfDay } from "@crawldeck/model/day";
import { firstKeptDay } from "@crawldeck/model/retention";
import type { Services } from "../services";
import { releaseFiles } from "./release-files";

const TRIES_WHILE_BUSY = 5;

/** The counts are of one domain's day each. */
export interface RetentionReport {
  firstKeptDay: string;
  removed: number;
  removedBytes: number;
  /** Their needed bodies were copied forward, and their files go at the next run. */
  copied: number;
  held: number;
  /** They stay, because a body in them that is still needed could not be copied. */
  unreadable: number;
  /** Days of all domains whose rows stay, because their tables were in use. */
  busyDays: number;
}

/** Rows go before files, so no row ever points at a removed file, and a run that is cut short is simply repeated. */
export async function applyRetention(services: Services, signal: AbortSignal): Promise<RetentionReport> {
  const { db, archive } = services;
  const days = await findRetentionDays(db);
  const counts = { removed: 0, removedBytes: 0, copied: 0, held: 0, unreadable: 0, busyDays: 0 };
  const report = { firstKeptDay: firstKeptDay(days, Date.now()), ...counts };
  const isExpired = ({ day }: { day: string }) => day < report.firstKeptDay;

  await removeOldRecords(db, startOfDay(report.firstKeptDay));
  for (const { day } of (await listPartitionDays(db)).filter(isExpired)) {
    for (let tries = 1; tries <= TRIES_WHILE_BUSY && !signal.aborted; tries++) {
      if ((await removeDayRows(db, day, days)) !== "busy") break;
      if (tries === TRIES_WHILE_BUSY) report.busyDays += 1;
      else await sleep(1000);
    }
  }
  for (const archived of await archive.listDays(report.firstKeptDay)) {
    if (signal.aborted) break;
    const outcome = await releaseFiles(services, archived, days);
    report[outcome] += 1;
    if (outcome === "removed") report.removedBytes += archived.bytes;
  }
  await sweepContents(db, report.firstKeptDay, signal);
  return report;
}
