import type { Counter } from "@crawldeck/model/counters";
import { describeSpan, useActivity } from "@/features/activity/use-activity";
import { formatCount } from "@/format/number";
import { Card } from "@/ui/card";
import { Loaded } from "@/ui/states";

const LINES: [Counter, string, string][] = [
  ["avoided", "Duplicates avoided", "A known page under another URL"],
  ["deferred", "Deferred", "Sitemap entries that wait for room"],
  ["shed", "Shed", "Links that are read again from their page when there is room"],
  ["skipped", "Skipped", "Refused by robots.txt, a URL rule or the domain's scope"],
  ["overLimit", "Over a limit", "Too deep, or beyond the most known URLs"],
];

export function Admissions({ domain }: { domain?: string }) {
  const query = useActivity(domain);
  return (
    <Card isFlush title="Kept out of the queue" description={query.data && `URLs, ${describeSpan(query.data)}`}>
      <Loaded query={query}>
        {({ totals }) => (
          <dl className="divide-y">
            {LINES.map(([counter, label, meaning]) => (
              <div key={counter} className="flex items-center justify-between gap-4 px-4 py-2">
                <dt>
                  <span className="font-medium">{label}</span>
                  <span className="block text-muted text-xs">{meaning}</span>
                </dt>
                <dd className="font-medium tabular-nums">{formatCount(totals[counter] ?? 0)}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </Card>
  );
}
