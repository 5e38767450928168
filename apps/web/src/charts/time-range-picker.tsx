import { ZoomOut } from "lucide-react";
import { formatDateTime } from "@/format/time";
import { Button } from "@/ui/button";
import { Segmented } from "@/ui/segmented";
import { type Preset, useTimeRange } from "./use-time-range";

const PRESETS = { fine: ["15m", "1h", "6h", "24h", "7d", "30d"], days: ["7d", "14d", "30d", "90d"] } as const;

/** `scale` is "days" for charts with one point a day. */
export function TimeRangePicker({ fallback, scale = "fine" }: { fallback: Preset; scale?: keyof typeof PRESETS }) {
  const range = useTimeRange(fallback);
  const options = PRESETS[scale].map((value) => ({ value, label: value }));
  return (
    <div className="flex max-w-full flex-wrap items-center gap-2">
      {range.preset === null && (
        <Button title="Reset the zoom" onClick={range.resetZoom}>
          <ZoomOut aria-label="Reset the zoom" />
          {formatDateTime(range.fromMs)} – {formatDateTime(range.toMs)}
        </Button>
      )}
      <Segmented<Preset> label="Time range" value={range.preset} onChange={range.setPreset} options={options} />
    </div>
  );
}
