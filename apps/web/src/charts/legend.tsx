import type { ReactNode } from "react";

/** `color` is a CSS colour, such as `var(--color-chart-1)`. */
export interface SeriesKey {
  label: string;
  color: string;
  isDashed?: boolean;
  /** A figure for the whole range, shown in the legend. */
  value?: string;
}

function Swatch({ color, isDashed }: Omit<SeriesKey, "label">) {
  if (isDashed) return <span className="w-3 shrink-0 border-t-2 border-dashed" style={{ borderColor: color }} />;
  return <span className="size-2 shrink-0 rounded-xs" style={{ background: color }} />;
}

export function Legend({ series }: { series: readonly SeriesKey[] }) {
  return (
    <ul className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
      {series.map((key) => (
        <li key={key.label} className="flex items-center gap-1.5">
          <Swatch {...key} />
          {key.label}
          {key.value && <span className="font-medium text-ink tabular-nums">{key.value}</span>}
        </li>
      ))}
    </ul>
  );
}

export function TooltipRow({ label, color, isDashed, children }: Partial<SeriesKey> & { children?: ReactNode }) {
  return (
    <div className="flex items-center gap-1.5">
      {color && <Swatch color={color} isDashed={isDashed} />}
      <span className="mr-auto pr-4 text-muted">{label}</span>
      <span className="font-medium tabular-nums">{children}</span>
    </div>
  );
}
