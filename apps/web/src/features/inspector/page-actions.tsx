import { useMutation } from "@tanstack/react-query";
import { ExternalLink, RotateCw } from "lucide-react";
import { toast } from "sonner";
import { trpc } from "@/api/trpc";
import { Button, ButtonLink } from "@/ui/button";

/** `url` is canonical, and so always http or https. */
export function PageActions({ url }: { url: string }) {
  const refetch = useMutation(
    trpc.urls.refetch.mutationOptions({
      onSuccess: () => toast.success("Queued. It is fetched at the domain's pace."),
    }),
  );
  return (
    <>
      <ButtonLink href={url} target="_blank" rel="noreferrer">
        <ExternalLink />
        Open
      </ButtonLink>
      <Button isBusy={refetch.isPending} onClick={() => refetch.mutate({ url })}>
        <RotateCw />
        Refetch
      </Button>
    </>
  );
}
