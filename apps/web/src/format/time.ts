import { NO_DATA } from "./number";

type Time = number | string | Date;

// Days are UTC everywhere in the product, so clock times are too until the operator chooses otherwise.
let timeZone = "UTC";
const formats = new Map<string, Intl.DateTimeFormat>();

export function setTimeZone(zone: string): void {
  timeZone = zone;
}

function format(time: Time | null | undefined, options: Intl.DateTimeFormatOptions): string {
  if (time === null || time === undefined) return NO_DATA;
  const all = { timeZone, hourCycle: "h23", ...options } as const;
  const key = JSON.stringify(all);
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat("en-GB", all);
  formats.set(key, formatter);
  return formatter.format(new Date(time));
}

const CLOCK = { hour: "2-digit", minute: "2-digit" } as const;
const DATE = { day: "numeric", month: "short" } as const;

export function formatTime(time: Time | null | undefined, { seconds = false } = {}): string {
  return format(time, { ...CLOCK, second: seconds ? "2-digit" : undefined });
}

export function formatDateTime(time: Time | null | undefined, { seconds = false } = {}): string {
  return format(time, { ...DATE, ...CLOCK, second: seconds ? "2-digit" : undefined });
}

export function formatDate(time: Time): string {
  return format(time, DATE);
}

/** A UTC day, whatever zone the clock times are in. */
export function formatDay(day: Time, { year = false } = {}): string {
  return format(day, { ...DATE, year: year ? "numeric" : undefined, timeZone: "UTC" });
}

export function formatDuration(ms: number | null | undefined): string {
  if (ms === null || ms === undefined) return NO_DATA;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  const seconds = ms / 1000;
  if (seconds < 90) return `${seconds < 10 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

export function formatRelative(time: Time, nowMs: number): string {
  const ms = Math.round((new Date(time).getTime() - nowMs) / 1000) * 1000;
  if (Math.abs(ms) < 2000) return "just now";
  return ms > 0 ? `in ${formatDuration(ms)}` : `${formatDuration(-ms)} ago`;
}
