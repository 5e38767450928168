import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { CallerContext } from "@/api/account";
import { queryClient, trpc } from "@/api/trpc";
import { SignInScreen } from "./sign-in-screen";

/** Shows a stranger the sign-in screen at whatever address they opened, so that an alert's link still leads to it. */
export function SignInGate({ children }: { children: ReactNode }) {
  const { data, isFetched } = useQuery(trpc.account.me.queryOptions(undefined, { refetchOnWindowFocus: true }));
  const isStranger = data?.caller === null;
  useEffect(() => {
    // The next user of this tab must not be shown what the last one read.
    if (isStranger) queryClient.removeQueries({ type: "inactive" });
  }, [isStranger]);

  if (!isFetched) return null;
  if (isStranger) return <SignInScreen hasAccounts={data.hasAccounts} />;
  return <CallerContext value={data?.caller ?? null}>{children}</CallerContext>;
}
