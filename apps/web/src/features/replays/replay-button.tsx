import { useMutation } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ComponentProps } from "react";
import { type Inputs, SHOWS_OWN_ERROR, trpc } from "@/api/trpc";
import { Button } from "@/ui/button";
import { href } from "@/ui/link";

/** Starts a replay and goes to it. `field` is the one whose values it lists first. */
export function useStartReplay({ field, showsOwnError }: { field?: string; showsOwnError?: boolean } = {}) {
  const router = useRouter();
  return useMutation(
    trpc.replays.start.mutationOptions({
      ...(showsOwnError && SHOWS_OWN_ERROR),
      onSuccess: ({ id }) => router.push(href("/replays", { id, field })),
    }),
  );
}

type ReplayButtonProps = ComponentProps<typeof Button> & { request: Inputs["replays"]["start"]; field?: string };

export function ReplayButton({ request, field, children, ...button }: ReplayButtonProps) {
  const start = useStartReplay({ field });
  return (
    <Button {...button} isBusy={start.isPending} onClick={() => start.mutate(request)}>
      <History />
      {children}
    </Button>
  );
}
