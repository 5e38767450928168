import { HOUR_MS } from "@crawldeck/model/day";
import { acceptAsNormal } from "./accept";
import { dayNumber } from "./baseline";
import type { Detector } from "./detector";
import { countPage, type FillHour, noteBaseline } from "./fill-hour";
import { judgeVisit } from "./judge-visit";
import type { ObservedPage } from "./observed-page";
import type { Acceptance, PageMemory } from "./page-memory";
import type { DriftState } from "./state";

/** What a batch leaves to store. Everything is cut at whole hours, so judging can be taken back to a checkpoint. */
export interface Judged {
  hours: FillHour[];
  /** Each page's memory at the end of each hour in which it changed. */
  memories: { key: string; hourMs: number; memory: PageMemory }[];
  /** The state, as JSON, before the first visit of each new day and of the batch's last hour. */
  checkpoints: { hourMs: number; state: string }[];
}

export interface Unjudged {
  /** In fetch order, following on from what `state` has seen. */
  visits: readonly (ObservedPage & { key: string })[];
  memories: Map<string, PageMemory>;
  /** The hour that the previous batch ended in. */
  openHour: FillHour | null;
  /** All of the domain's, oldest first. Those that `state` has not reached are applied at their time. */
  acceptances: readonly Acceptance[];
}

export const hourOf = (atMs: number): number => Math.floor(atMs / HOUR_MS) * HOUR_MS;

export function applyAcceptancesBefore(state: DriftState, acceptances: readonly Acceptance[], atMs: number): void {
  for (
    let next = acceptances[state.acceptances.length];
    next && next.atMs < atMs;
    next = acceptances[state.acceptances.length]
  ) {
    acceptAsNormal(state, next);
  }
}

export function judgeBatch(detector: Detector, { visits, memories, openHour, acceptances }: Unjudged): Judged {
  const { state } = detector;
  const hours = new Set<FillHour>();
  const changed = new Map<string, Judged["memories"][number]>();
  const checkpoints: Judged["checkpoints"] = [];
  const lastHourMs = hourOf(visits.at(-1)?.atMs ?? 0);
  let hour = openHour;

  for (const visit of visits) {
    const hourMs = hourOf(visit.atMs);
    if (hour?.atMs !== hourMs) {
      const isNewDay = hour === null || dayNumber(hour.atMs) !== dayNumber(hourMs);
      if (isNewDay || hourMs === lastHourMs) checkpoints.push({ hourMs, state: JSON.stringify(state) });
      hour = { atMs: hourMs, fields: {} };
    }
    applyAcceptancesBefore(state, acceptances, visit.atMs);
    const before = memories.get(visit.key) ?? null;
    const memory = judgeVisit(detector, before, visit);
    if (!hours.has(hour)) noteBaseline(hour, detector);
    hours.add(hour);
    if (memory === null) continue;
    countPage(hour, detector, visit, memory);
    if (memory === before) continue;
    memories.set(visit.key, memory);
    changed.set(`${visit.key} ${hourMs}`, { key: visit.key, hourMs, memory });
  }
  return { hours: [...hours], memories: [...changed.values()], checkpoints };
}
