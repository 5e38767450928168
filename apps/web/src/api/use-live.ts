import type { AppRouter } from "@crawldeck/api/router";
import type { TRPCClientErrorLike } from "@trpc/client";
import { useEffect, useState } from "react";
import { client, queryClient, refreshQueries, trpc } from "./trpc";

export interface Live {
  state: "connecting" | "live" | "api-gone" | "database-gone";
  /** When the data on the screen was last known to be current. */
  updatedAtMs: number | null;
}

const RECONNECT_MS = 1000;

let isLost = false;

export function isApiGone(): boolean {
  return isLost;
}

/** Holds the dashboard's one subscription, and refreshes the queries on the screen at each beat. */
export function useLive(): Live {
  const [live, setLive] = useState<Live>({ state: "connecting", updatedAtMs: null });

  useEffect(() => {
    let subscription: { unsubscribe(): void } | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let wasDatabaseUp = true;

    function disconnect() {
      clearTimeout(retry);
      const left = subscription;
      subscription = undefined;
      left?.unsubscribe();
    }

    function onLost(error?: TRPCClientErrorLike<AppRouter>) {
      const code = error?.data?.code;
      isLost = code === undefined;
      wasDatabaseUp = false;
      // The session has ended: asking again who we are leads to the sign-in screen.
      if (code === "UNAUTHORIZED") void queryClient.invalidateQueries(trpc.account.me.queryFilter());
      else setLive((before) => ({ ...before, state: code === "SERVICE_UNAVAILABLE" ? "database-gone" : "api-gone" }));
      disconnect();
      retry = setTimeout(connect, RECONNECT_MS);
    }

    function onBeat({ isDatabaseUp }: { isDatabaseUp: boolean }) {
      const hasRecovered = isLost || !wasDatabaseUp;
      [isLost, wasDatabaseUp] = [false, isDatabaseUp];
      if (!isDatabaseUp) return setLive((before) => ({ ...before, state: "database-gone" }));
      setLive({ state: "live", updatedAtMs: Date.now() });
      void refreshQueries(hasRecovered ? "recovery" : "beat");
    }

    // A browser allows six connections to a host, so a hidden tab gives its one back.
    function connect() {
      disconnect();
      if (document.hidden) return;
      // A stream that we have left still reports its end, which says nothing about the API.
      const onEnd = (error?: TRPCClientErrorLike<AppRouter>) => {
        if (subscription === opened) onLost(error);
      };
      const opened = client.live.subscribe(undefined, {
        onStarted: () =>
          setLive((before) => (before.state === "connecting" ? { state: "live", updatedAtMs: Date.now() } : before)),
        onData: onBeat,
        onError: onEnd,
        onComplete: onEnd,
        onConnectionStateChange: ({ error }) => error && onEnd(error),
      });
      subscription = opened;
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      document.removeEventListener("visibilitychange", connect);
      disconnect();
    };
  }, []);

  return live;
}
