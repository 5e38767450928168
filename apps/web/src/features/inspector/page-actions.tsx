import { useMutation, useQuery } from "@tanstack/react-query";
import { ExternalLink, RotateCw } from "lucide-react";
import { toast } from "sonner";
import { trpc } from "@/api/trpc";
import { describeState } from "@/features/domains/status";
import { Button, ButtonLink } from "@/ui/button";

/** `url` is canonical, and so always http or https. */
export function PageActions({ url }: { url: string }) {
  const isSupplied = useQuery(trpc.domains.get.queryOptions({ domain: new URL(url).host })).data?.isSupplied;
  const refetch = useMutation(
    trpc.urls.refetch.mutationOptions({
      onSuccess: (state) =>
        "untilMs" in state
          ? toast.warning(`It is first in line, but the shop is not asked for now. ${describeState(state)}.`)
          : toast.success("It is first in line, ahead of the queue."),
    }),
  );
  return (
    <>
      <ButtonLink href={url} target="_blank" rel="noreferrer">
        <ExternalLink />
        Open
      </ButtonLink>
      {!isSupplied && (
        <Button isBusy={refetch.isPending} onClick={() => refetch.mutate({ url })}>
          <RotateCw />
          Refetch
        </Button>
      )}
    </>
  );
}
