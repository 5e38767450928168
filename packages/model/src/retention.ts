import * as z from "zod";
import { addDays, dayOf } from "./day";

export const DEFAULT_RETENTION_DAYS = 30;
export const retentionDaysSchema = z.int("must be a whole number of days").min(1).max(36_500);

/** The first day that is kept: today, and `days` whole days before it. */
export function firstKeptDay(days: number, nowMs: number): string {
  return addDays(dayOf(nowMs), -days);
}
