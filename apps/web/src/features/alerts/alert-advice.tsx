import type { AlertKind } from "@crawldeck/model/alert";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { href } from "@/ui/link";
import type { Alert } from "./alert-badges";

const ADVICE: Partial<Record<AlertKind, { text: string; path: string; label: string }>> = {
  "breaker-open": {
    text: "The shop keeps failing or refusing, so only an occasional probe is sent. No URL is lost, and the crawl resumes by itself once a probe succeeds.",
    path: "/domains",
    label: "See its fetch health",
  },
  "fetch-success": {
    text: "If the failures are 429s or block pages, lower the rate. If they are timeouts or server errors, the shop is struggling.",
    path: "/domains",
    label: "See its fetch health",
  },
  "queue-stuck": {
    text: "The queue is full and nothing leaves it, so new URLs wait outside. Look at what the domain is waiting for.",
    path: "/queues",
    label: "See the queues",
  },
  stale: {
    text: "Pages are being fetched later than their freshness target. Raise the rate, lengthen the target, or add a worker.",
    path: "/domains",
    label: "See the domain",
  },
  "no-worker": {
    text: "Nothing is being crawled or judged. Start one with “crawldeck worker”, and read the log of the one that stopped.",
    path: "/settings?tab=workers",
    label: "See the workers",
  },
  "disk-low": {
    text: "The crawl stops when the archive cannot be written. Shorten the retention or add space.",
    path: "/settings?tab=retention",
    label: "See the retention",
  },
};

/** What to do about an operational alert. */
export function AlertAdvice({ alert: { kind, domain } }: { alert: Alert }) {
  const advice = ADVICE[kind];
  if (!advice) return null;
  return (
    <Card title="What to do">
      <p className="mb-3 max-w-prose">{advice.text}</p>
      <ButtonLink href={href(advice.path, { domain })}>{advice.label}</ButtonLink>
    </Card>
  );
}
