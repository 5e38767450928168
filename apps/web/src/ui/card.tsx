import type { ReactNode } from "react";
import { cn } from "./cn";

interface CardProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** Leaves out the padding, for a table or a list that runs to the edges. */
  isFlush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, description, actions, isFlush, className, children }: CardProps) {
  const hasHeader = Boolean(title || actions);
  return (
    <section className={cn("flex min-w-0 flex-col overflow-clip rounded-lg border bg-surface shadow-xs", className)}>
      {hasHeader && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-3">
          {title && (
            <div className="min-w-0 flex-[1_1_10rem]">
              <h2 className="wrap-anywhere font-semibold">{title}</h2>
              {description && <p className="text-muted text-xs">{description}</p>}
            </div>
          )}
          {actions && (
            <div className={cn("flex max-w-full flex-wrap items-center gap-2", !title && "flex-1")}>{actions}</div>
          )}
        </div>
      )}
      <div className={cn("min-w-0 flex-1", isFlush ? hasHeader && "border-t" : ["p-4", hasHeader && "pt-1"])}>
        {children}
      </div>
    </section>
  );
}
