import type { Concentration } from "./finding";

const TIME = new Intl.DateTimeFormat("en-GB", {
  timeZone: "UTC",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export const utcTime = (atMs: number): string => `${TIME.format(atMs).replace(",", "")} UTC`;
export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;
export const counted = (count: number): string => count.toLocaleString("en");

const SEGMENT_WORDS = { brand: "in brand", category: "in category", prefix: "under" };

export const describePlace = ({ kind, name }: Concentration): string => `${SEGMENT_WORDS[kind]} “${name}”`;
