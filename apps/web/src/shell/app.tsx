"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type CSSProperties, type ReactNode, useSyncExternalStore } from "react";
import { Toaster } from "sonner";
import { queryClient } from "@/api/trpc";
import { SignInGate } from "@/features/access/sign-in-gate";
import { Shell } from "./shell";

const TOAST_OFFSET = { bottom: "var(--toast-bottom)" };

const TOAST_COLOURS = {
  "--normal-bg": "var(--color-surface)",
  "--normal-border": "var(--color-line-strong)",
  "--normal-text": "var(--color-ink)",
  fontFamily: "inherit",
} as CSSProperties;

const neverChanges = () => () => {};

/** Every screen depends on its address, the clock and the API, so none is rendered when the files are exported. */
export function App({ children }: { children: ReactNode }) {
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  if (!isInBrowser) return <noscript>The Crawldeck dashboard needs JavaScript.</noscript>;
  return (
    <QueryClientProvider client={queryClient}>
      <NuqsAdapter>
        <SignInGate>
          <Shell>{children}</Shell>
        </SignInGate>
        <Toaster
          style={TOAST_COLOURS}
          className="[--toast-bottom:4.5rem] lg:[--toast-bottom:1.5rem]"
          offset={TOAST_OFFSET}
          mobileOffset={TOAST_OFFSET}
          toastOptions={{ classNames: { description: "text-muted!" } }}
        />
      </NuqsAdapter>
    </QueryClientProvider>
  );
}
