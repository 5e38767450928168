import { STATE_REASONS } from "@crawldeck/model/product-state";
import type { Outputs } from "@/api/trpc";
import { formatDateTime } from "@/format/time";
import { formatUrl } from "@/format/url";
import { Badge } from "@/ui/badge";

export type Standing = NonNullable<Outputs["products"]["get"]["standing"]>;

export const STATE_LABELS = { held: "Held", missing: "Missing", gone: "Gone" };

export function reasonOf({ reason, detail }: Standing): string {
  if (detail && reason === "redirect") return `Its page redirects to ${formatUrl(detail)}`;
  return detail && reason === "refused" ? `The shop answers ${detail} for its page` : STATE_REASONS[reason];
}

export const stateSince = ({ state, sinceMs }: Standing) => `${STATE_LABELS[state]} since ${formatDateTime(sinceMs)}`;

export function StateBadge({ standing: { state, held } }: { standing: Standing }) {
  return (
    <Badge tone={state === "gone" ? "neutral" : "warn"}>
      {STATE_LABELS[state]}
      {held?.isRejected && ", rejected"}
    </Badge>
  );
}

/** The state, its time and its reason, under a product's name. */
export function StandingLine({ standing }: { standing: Standing }) {
  return (
    <p className="wrap-anywhere mt-0.5 whitespace-normal text-muted text-xs">
      <StateBadge standing={standing} /> since {formatDateTime(standing.sinceMs)}. {reasonOf(standing)}
    </p>
  );
}
