import { DAY_MS, dayOf, HOUR_MS } from "@crawldeck/model/day";
import { parseAsInteger, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useNow } from "@/ui/relative-time";

const PRESET_MS = {
  "15m": HOUR_MS / 4,
  "1h": HOUR_MS,
  "6h": 6 * HOUR_MS,
  "24h": DAY_MS,
  "7d": 7 * DAY_MS,
  "14d": 14 * DAY_MS,
  "30d": 30 * DAY_MS,
  "90d": 90 * DAY_MS,
};
export type Preset = keyof typeof PRESET_MS;

const PARSERS = {
  range: parseAsStringLiteral(Object.keys(PRESET_MS) as Preset[]),
  from: parseAsInteger,
  to: parseAsInteger,
};
const LATEST_MS = Date.UTC(9999, 0);

/** The time range that a screen's charts share, kept in the address as a preset or as two instants. */
export function useTimeRange(fallback: Preset) {
  const [{ range, from, to }, setParams] = useQueryStates(PARSERS, { history: "push" });
  const nowMs = useNow(60_000);
  const zoom =
    from !== null && to !== null && from >= 0 && from < to && to < LATEST_MS ? { fromMs: from, toMs: to } : null;
  const preset = range ?? fallback;
  const { fromMs, toMs } = zoom ?? { fromMs: nowMs - PRESET_MS[preset], toMs: nowMs };
  return {
    /** Null while zoomed. */
    preset: zoom ? null : preset,
    /** For a query. It stays the same as time passes, so the query keeps its key. */
    input: zoom ?? { lastMs: PRESET_MS[preset] },
    fromMs,
    toMs,
    /** The UTC days that the range touches, both included. */
    days: { from: dayOf(fromMs), to: dayOf(toMs) },
    setPreset: (chosen: Preset) => void setParams({ range: chosen, from: null, to: null }),
    zoomTo: (startMs: number, endMs: number) => void setParams({ from: Math.round(startMs), to: Math.round(endMs) }),
    resetZoom: () => void setParams({ from: null, to: null }),
  };
}
