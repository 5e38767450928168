import { findRetentionDays } from "@crawldeck/db/retention/days";
import { addDays, dayOf } from "@crawldeck/model/day";
import type { Services } from "../services";
import { listArchivedDays } from "./list-archived-days";

/** How long the archive's disk lasts if every day adds as much as the largest of the last three. Null for a bucket. */
export async function forecastDisk({ db, archive }: Pick<Services, "db" | "archive">) {
  const disk = await archive.space();
  if (!disk) return null;
  const [days, retentionDays] = await Promise.all([listArchivedDays(archive), findRetentionDays(db)]);
  const bytesSince = (first: string, last = "9999") =>
    days.reduce((sum, { day, bytes }) => sum + (day >= first && day <= last ? bytes : 0), 0);
  const today = dayOf(Date.now());
  const dailyBytes = Math.max(
    ...[0, -1, -2].map((offset) => addDays(today, offset)).map((day) => bytesSince(day, day)),
  );
  const { freeBytes } = disk;
  return {
    freeBytes,
    dailyBytes,
    daysLeft: dailyBytes === 0 ? null : Math.floor(freeBytes / dailyBytes),
    /** Retention frees old days before the disk is full. */
    levelsOff: dailyBytes * (retentionDays + 1) < freeBytes + bytesSince(addDays(today, -retentionDays)),
  };
}
