import * as z from "zod";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** A UTC day, as YYYY-MM-DD. */
export const daySchema = z.iso
  .date({ error: "must be a real day, written YYYY-MM-DD", abort: true })
  .refine((day) => day >= "1900", "must be in 1900 or later");

export function dayOf(time: Date | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOfDay(day: string): Date {
  return new Date(`${day}T00:00:00Z`);
}

export function addDays(day: string, days: number): string {
  return dayOf(startOfDay(day).getTime() + days * DAY_MS);
}
