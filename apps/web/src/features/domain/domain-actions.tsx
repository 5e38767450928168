import { useMutation } from "@tanstack/react-query";
import { Package, Pause, Play, RotateCw, ScanText } from "lucide-react";
import { toast } from "sonner";
import { trpc } from "@/api/trpc";
import { describeState } from "@/features/domains/status";
import { formatDecimal, plural } from "@/format/number";
import { formatDuration } from "@/format/time";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/dialog";
import { href } from "@/ui/link";
import type { Domain } from "./domain";

function describePass({ queue, knownUrls, rate, startUrls, domain, settings }: Domain): string {
  if (settings.feed.length > 0) return "Its feed is read again, and no product page is fetched.";
  if (queue.depth > 0)
    return `The queue holds ${plural(queue.depth, "URL")}. An unfinished pass goes on, and fetches no page twice. If only retries and recrawls wait, a new pass begins.`;
  if (knownUrls === 0)
    return `The crawl starts at ${startUrls[0] ?? domain}, at up to ${formatDecimal(rate)} requests a second.`;
  return `A new pass fetches about ${plural(knownUrls, "URL")}. At ${formatDecimal(rate)} a second that takes ${formatDuration((knownUrls / rate) * 1000)}.`;
}

export function DomainActions({ domain }: { domain: Domain }) {
  const input = { domain: domain.domain };
  const isPaused = domain.state.kind === "paused";
  const [stopLabel, startLabel] = domain.isSupplied ? ["Stop expecting pages", "Expect pages"] : ["Pause", "Resume"];
  const pause = useMutation(
    trpc.domains.setPaused.mutationOptions({
      onSuccess(_, sent) {
        if (domain.isSupplied)
          toast.success(sent.isPaused ? "No alert will ask for pages." : "Pages are expected again.");
        else toast.success(sent.isPaused ? "Paused. The queue is kept." : "Resumed.");
      },
    }),
  );
  const crawl = useMutation(
    trpc.domains.crawlAgain.mutationOptions({
      onSuccess({ isNewPass, isPaused }) {
        if (isPaused) toast.warning("The domain is paused. Nothing is fetched until you resume it.");
        else if (domain.state.kind === "outside-hours")
          toast.warning(`The crawl waits. ${describeState(domain.state)}.`);
        else if (isNewPass) toast.success("The crawl is queued.");
        else toast.info("The current pass is unfinished and goes on. No new one was begun.");
      },
    }),
  );
  return (
    <>
      <ButtonLink href={href("/products", input)}>
        <Package />
        Products
      </ButtonLink>
      <ButtonLink href={href("/rules", input)}>
        <ScanText />
        Extraction rules
      </ButtonLink>
      {!domain.isSupplied && (
        <ConfirmDialog
          trigger={
            <Button>
              <RotateCw />
              Crawl again
            </Button>
          }
          title={`Crawl ${domain.title} again?`}
          description={describePass(domain)}
          confirmLabel="Crawl"
          onConfirm={() => crawl.mutateAsync(input)}
        />
      )}
      <Button
        variant={isPaused ? "primary" : "secondary"}
        isBusy={pause.isPending}
        onClick={() => pause.mutate({ ...input, isPaused: !isPaused })}
      >
        {isPaused ? <Play /> : <Pause />}
        {isPaused ? startLabel : stopLabel}
      </Button>
    </>
  );
}
