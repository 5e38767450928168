"use client";

import { ErrorState } from "@/ui/states";

export default function ScreenError({ error, reset }: { error: Error; reset(): void }) {
  return <ErrorState error={error} onRetry={reset} />;
}
