import type { ComponentProps } from "react";
import { cn } from "./cn";

/** "bad" is only for what needs action. */
export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const TONE_CLASSES: Record<Tone, string> = {
  neutral: "bg-subtle text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
};

export function Badge({ tone = "neutral", className, ...props }: ComponentProps<"span"> & { tone?: Tone }) {
  return (
    <span
      className={cn(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 align-middle font-medium text-xs tracking-normal [&_svg]:size-3",
        TONE_CLASSES[tone],
        className,
      )}
      {...props}
    />
  );
}
