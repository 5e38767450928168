import type { ReactNode } from "react";
import { cn } from "./cn";
import { Link } from "./link";

const VALUE_TONES = { neutral: "", good: "text-good", warn: "text-warn", bad: "text-bad" };

interface StatProps {
  label: string;
  value: ReactNode;
  /** The sample size, or the target. */
  detail?: ReactNode;
  tone?: keyof typeof VALUE_TONES;
  href?: string;
  /** The value is a name, which may be long. */
  isText?: boolean;
}

export function StatRow({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap gap-px overflow-clip rounded-lg border bg-line shadow-xs">{children}</div>;
}

export function Stat({ label, value, detail, tone = "neutral", href, isText }: StatProps) {
  const box = "block min-w-0 flex-[1_1_9.5rem] bg-surface px-4 py-3";
  const content = (
    <>
      <span className="block font-medium text-muted text-xs">{label}</span>
      <span
        className={cn(
          "mt-1 font-semibold tracking-tight",
          isText ? "wrap-anywhere line-clamp-2 text-base sm:py-1" : "block truncate text-xl tabular-nums sm:text-2xl",
          VALUE_TONES[tone],
        )}
      >
        {value}
      </span>
      {detail && <span className="mt-0.5 block text-muted text-xs">{detail}</span>}
    </>
  );
  if (!href) return <div className={box}>{content}</div>;
  return (
    <Link href={href} look="plain" className={cn(box, "-outline-offset-2 hover:bg-subtle")}>
      {content}
    </Link>
  );
}
