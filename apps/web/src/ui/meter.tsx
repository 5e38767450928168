import { Progress } from "radix-ui";
import { cn } from "./cn";

const FILLS = { accent: "bg-chart-1", good: "bg-good", warn: "bg-chart-3", bad: "bg-bad" };

interface MeterProps {
  label: string;
  value: number;
  max: number;
  tone?: keyof typeof FILLS;
  className?: string;
}

export function Meter({ label, value, max, tone = "accent", className }: MeterProps) {
  const percent = max > 0 ? Math.min(100, Math.max(0, (value / max) * 100)) : 0;
  return (
    <Progress.Root
      aria-label={label}
      value={percent}
      className={cn("h-1.5 overflow-hidden rounded-full bg-line", className)}
    >
      <Progress.Indicator
        className={cn("h-full rounded-full motion-safe:transition-[width]", FILLS[tone])}
        style={{ width: `${percent}%` }}
      />
    </Progress.Root>
  );
}
