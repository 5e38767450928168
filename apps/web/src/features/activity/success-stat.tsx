import { fetchSuccess, SUCCESS_TARGET } from "@crawldeck/model/fetch-success";
import { formatCompact, formatPercent } from "@/format/number";
import { Stat } from "@/ui/stat";
import { useActivity } from "./use-activity";

export function SuccessStat({ domain, href }: { domain?: string; href?: string }) {
  const { data } = useActivity(domain);
  const { share, requests } = fetchSuccess(data?.totals ?? {});
  const isLow = share !== null && share < SUCCESS_TARGET;
  const detail = `of ${formatCompact(requests)}, ${isLow ? "misses" : "target"} ${formatPercent(SUCCESS_TARGET)}`;
  const noShare = data ? "No request in this range" : "\u00a0";
  return (
    <Stat
      label="Fetch success"
      value={formatPercent(share)}
      tone={isLow ? "warn" : "neutral"}
      detail={share === null ? noShare : detail}
      href={href}
    />
  );
}
