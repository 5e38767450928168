import { type ReactNode, Suspense } from "react";
import { useLive } from "@/api/use-live";
import { AccountMenu } from "@/features/access/account-menu";
import { SearchBox } from "@/features/search/search-box";
import { LoadingState } from "@/ui/states";
import { LiveBanner, LiveStatus } from "./live-status";
import { Logo, Navigation } from "./navigation";
import { PreferencesMenu, usePreferences } from "./preferences";

export function Shell({ children }: { children: ReactNode }) {
  const live = useLive();
  const preferences = usePreferences();
  return (
    <div className="min-h-dvh lg:pl-52">
      <a
        href="#screen"
        className="fixed top-2 left-2 z-50 -translate-y-16 rounded-md border bg-surface px-3 py-2 focus:translate-y-0"
      >
        Skip to the content
      </a>
      <Navigation />
      <header className="sticky top-0 z-20 bg-page">
        <div className="flex h-12 items-center gap-3 border-b px-4 lg:px-6">
          <Logo className="lg:hidden" />
          <SearchBox />
          <span className="flex-1 max-lg:hidden" />
          <LiveStatus live={live} />
          <PreferencesMenu {...preferences} />
          <AccountMenu />
        </div>
        <LiveBanner live={live} />
      </header>
      <main
        id="screen"
        key={preferences.zone}
        className="mx-auto flex max-w-[100rem] flex-col gap-4 px-4 pt-5 pb-24 lg:px-6 lg:pb-10"
      >
        <Suspense fallback={<LoadingState />}>{children}</Suspense>
      </main>
    </div>
  );
}
