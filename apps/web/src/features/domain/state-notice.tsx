import { describeHours } from "@crawldeck/model/crawl-hours";
import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { trpc } from "@/api/trpc";
import { formatPercent } from "@/format/number";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { RelativeTime } from "@/ui/relative-time";
import type { Domain } from "./domain";

/** Why the domain is not being crawled at its full rate. */
export function StateNotice({ domain: { domain, breaker, state, rateShare, isSupplied } }: { domain: Domain }) {
  const probe = useMutation(
    trpc.domains.probeNow.mutationOptions({ onSuccess: () => toast.success("A probe is on its way.") }),
  );
  if (isSupplied)
    return (
      state.kind === "paused" && <Notice title="No pages are expected">Those that come are still taken in.</Notice>
    );
  if (state.kind === "paused") return <Notice title="Paused">No request is sent, and the queue is kept.</Notice>;
  if (state.kind === "outside-hours") {
    return (
      <Notice title="Outside its crawl hours">
        It is crawled from {describeHours(state.hours)}, and resumes <RelativeTime at={state.untilMs} />. Until then no
        request is sent, and the queue is kept.
      </Notice>
    );
  }
  if (breaker.state === "open") {
    const action = (
      <Button isBusy={probe.isPending} onClick={() => probe.mutate({ domain })}>
        Probe now
      </Button>
    );
    return (
      <Notice tone="bad" title="The breaker is open" actions={action}>
        <p className="first-letter:uppercase">{breaker.reason}.</p>
        {breaker.trips > 1 && `It has opened ${breaker.trips} times in a row. `}No URL is lost. Next probe:{" "}
        <span aria-live="off">
          <RelativeTime at={breaker.probeAtMs} />
        </span>
        .
      </Notice>
    );
  }
  if (breaker.state === "half-open")
    return (
      <Notice tone="warn" title="Probing">
        One request is finding out whether the shop has recovered.
      </Notice>
    );
  if (state.kind === "held") {
    return (
      <Notice tone="warn" title={`On hold: ${state.reason}`}>
        The next request goes <RelativeTime at={state.untilMs} />.
      </Notice>
    );
  }
  if (breaker.state === "ramping") {
    return (
      <Notice tone="accent" title="Ramping up">
        The shop answers again. The crawl is at {formatPercent(breaker.share)} of its rate, and rises as replies
        succeed.
      </Notice>
    );
  }
  return (
    rateShare < 1 &&
    state.kind !== "idle" && (
      <Notice title="Slowed down">
        After 429s or slow replies, the crawl uses {formatPercent(rateShare)} of its rate.
      </Notice>
    )
  );
}
