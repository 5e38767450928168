import type { Field } from "@crawldeck/model/fields";
import type { Strategy } from "@crawldeck/model/product";
import { baselineOf } from "./baseline";
import type { Detector } from "./detector";
import { isCounted, type ObservedPage } from "./observed-page";
import type { PageMemory } from "./page-memory";

export interface FieldFill {
  pages: number;
  filled: number;
  wins: Record<Strategy, number>;
  /** The baseline's counts as they stood in that hour. */
  baselinePages: number;
  baselineFilled: number;
}

/** One hour of a domain's product pages. */
export interface FillHour {
  atMs: number;
  fields: Partial<Record<Field, FieldFill>>;
}

function fillOf(hour: FillHour, field: Field): FieldFill {
  hour.fields[field] ??= { pages: 0, filled: 0, wins: {}, baselinePages: 0, baselineFilled: 0 };
  return hour.fields[field];
}

export function countPage(hour: FillHour, { tuning }: Detector, page: ObservedPage, memory: PageMemory): void {
  for (const field of tuning.fields) {
    if (!isCounted(field, page, memory.winners)) continue;
    const [fill, winner] = [fillOf(hour, field.key), page.winners[field.key]];
    fill.pages += 1;
    if (!winner) continue;
    fill.filled += 1;
    fill.wins[winner] = (fill.wins[winner] ?? 0) + 1;
  }
}

export function noteBaseline(hour: FillHour, { watches }: Detector): void {
  for (const { series } of watches.filter(({ check }) => check.name === "lost")) {
    const { pages, filled } = baselineOf(series);
    Object.assign(fillOf(hour, series.field), { baselinePages: pages, baselineFilled: filled });
  }
}
