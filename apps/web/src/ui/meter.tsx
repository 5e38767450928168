import { Progress } from "radix-ui";
import { cn } from "./cn";

interface MeterProps {
  label: string;
  value: number;
  max: number;
  className?: string;
}

export function Meter({ label, value, max, className }: MeterProps) {
  const percent = max > 0 ? Math.min(100, Math.max(0, (value / max) * 100)) : 0;
  return (
    <Progress.Root
      aria-label={label}
      value={percent}
      className={cn("h-1.5 overflow-hidden rounded-full bg-line", className)}
    >
      <Progress.Indicator
        className="h-full rounded-full bg-chart-1 motion-safe:transition-[width]"
        style={{ width: `${percent}%` }}
      />
    </Progress.Root>
  );
}
