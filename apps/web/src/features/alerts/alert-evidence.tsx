import { describePlace } from "@crawldeck/model/figures";
import { formatCount, formatPercent, plural } from "@/format/number";
import { formatDateTime } from "@/format/time";
import { formatPath } from "@/format/url";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { type Column, DataTable } from "@/ui/data-table";
import { href, Link } from "@/ui/link";
import { RelativeTime } from "@/ui/relative-time";
import { Stat, StatRow } from "@/ui/stat";
import type { AlertDetail } from "./alert-badges";

type Finding = AlertDetail["findings"][number];

const SEGMENT_LABELS = { brand: "Brand", category: "Category", prefix: "URL prefix" };

export function FindingStats({ alert, finding }: { alert: AlertDetail; finding: Finding }) {
  const { concentration, fillBefore, fillSince, stoppedStrategy: strategy } = finding;
  return (
    <StatRow>
      {fillSince !== null && (
        <Stat
          label="Fill since the onset"
          value={formatPercent(fillSince)}
          detail={`Baseline ${formatPercent(fillBefore)}`}
        />
      )}
      <Stat
        label="Failing visits"
        value={formatCount(finding.failed)}
        detail={`of ${plural(finding.eligible, "page visit")}`}
      />
      <Stat label="Onset" value={<RelativeTime at={alert.onsetAt} />} detail={formatDateTime(alert.onsetAt)} />
      {concentration ? (
        <Stat
          isText
          label={SEGMENT_LABELS[concentration.kind]}
          value={<span title={describePlace(concentration)}>{concentration.name}</span>}
          detail={`${formatCount(concentration.failed)} of ${plural(concentration.eligible, "visit")} to it`}
          href={
            concentration.kind === "brand"
              ? href("/products", { domain: alert.domain, brand: concentration.name })
              : undefined
          }
        />
      ) : (
        <Stat isText label="Where" value="Shop-wide" detail="No one brand or category" />
      )}
      {strategy && <Stat isText label="Strategy that stopped" value={strategy} detail="On the latest failing pages" />}
    </StatRow>
  );
}

type Example = AlertDetail["examples"][number];

export function shopChangeHref({ id, domain }: AlertDetail, { field }: Finding, { url, failedAt }: Example) {
  return href("/replays", { domain, url, at: failedAt, field, alert: id });
}

function Reading({ value, at }: { value: string; at: string }) {
  return (
    <>
      <span className="block max-w-20 truncate sm:max-w-56" title={value}>
        {value}
      </span>
      <span className="text-muted text-xs max-sm:hidden">{formatDateTime(at)}</span>
    </>
  );
}

export function FailingPages({ alert, finding }: { alert: AlertDetail; finding: Finding }) {
  const isByStrategy = finding.subject === "source";
  const columns: Column<Example>[] = [
    {
      id: "page",
      header: "Page",
      isWide: true,
      cell: (example) => (
        <>
          <Link look="row" href={shopChangeHref(alert, finding, example)}>
            {example.name ?? "No product"}
          </Link>
          <span className="block truncate text-muted text-xs">{formatPath(example.url)}</span>
        </>
      ),
    },
    {
      id: "good",
      header: "Last good",
      cell: ({ lastGood, before }) =>
        lastGood ? (
          <Reading value={(isByStrategy ? before : lastGood.value) ?? ""} at={lastGood.at} />
        ) : (
          <span className="text-muted">None kept</span>
        ),
    },
    {
      id: "failing",
      header: "Failing",
      cell: ({ after, failedAt }) => <Reading value={after ?? "Missing"} at={failedAt} />,
    },
  ];
  return (
    <Card isFlush title="Failing pages" description="The latest few. Open one to see what the shop changed.">
      <DataTable label="Failing pages" columns={columns} rows={alert.examples} rowKey={({ url }) => url} />
    </Card>
  );
}

export function OtherFindings({ findings }: { findings: Finding[] }) {
  return (
    <Card isFlush title="Also in this incident" description="These began with it, and raise no alerts of their own.">
      <ul className="divide-y">
        {findings.map((finding) => (
          <li key={`${finding.check} ${finding.field}`} className="flex items-center justify-between gap-4 px-4 py-2">
            <p className="wrap-anywhere">{finding.sentence}</p>
            {finding.recovered && <Badge>Over</Badge>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
