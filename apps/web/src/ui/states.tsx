import { CircleAlert, Inbox, type LucideIcon } from "lucide-react";
import { createContext, type ReactNode, useRef } from "react";
import { errorMessage } from "@/api/trpc";
import { Button } from "./button";
import { cn } from "./cn";

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  description?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon = Inbox, title, description, className, children }: EmptyProps) {
  return (
    <div className={cn("flex h-full flex-col items-center justify-center px-4 py-8 text-center", className)}>
      <span className="mb-3 rounded-lg border bg-subtle p-2 text-muted">
        <Icon className="size-4.5" />
      </span>
      <p className="font-medium">{title}</p>
      {description && <p className="wrap-anywhere mt-0.5 max-w-md text-muted">{description}</p>}
      {children && <div className="mt-4 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: { message: string }; onRetry?(): void }) {
  return (
    <div role="alert">
      <EmptyState icon={CircleAlert} title="This could not be loaded" description={errorMessage(error)}>
        {onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      </EmptyState>
    </div>
  );
}

export function LoadingState({ className }: { className?: string }) {
  return (
    <div
      role="status"
      aria-label="Loading"
      aria-busy
      className={cn("flex flex-col gap-3 p-4 motion-safe:animate-pulse", className)}
    >
      {["w-2/5", "w-full", "w-4/5"].map((width) => (
        <div key={width} className={cn("h-4 rounded bg-line/70", width)} />
      ))}
    </div>
  );
}

/** True while the answer to an earlier question stands in for the one that is loading. */
export const IsStandIn = createContext(false);

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: { message: string } | null; isPlaceholderData?: boolean; refetch(): unknown };
  /** Given to the loading state, to hold the content's height. */
  className?: string;
  children(data: Data): ReactNode;
}

/** A query's data, or its loading or error state. Data that has been shown stays while the API is gone. */
export function Loaded<Data>({ query, className, children }: LoadedProps<Data>) {
  // React Query clears the error whenever a beat tries again, which would make the message blink.
  const lastError = useRef(query.error);
  lastError.current = query.data === undefined ? (query.error ?? lastError.current) : null;
  if (query.data !== undefined)
    return <IsStandIn value={query.isPlaceholderData ?? false}>{children(query.data)}</IsStandIn>;
  if (lastError.current) return <ErrorState error={lastError.current} onRetry={query.refetch} />;
  return <LoadingState className={className} />;
}
