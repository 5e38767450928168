import type { Availability } from "@crawldeck/model/field-types";
import { NO_DATA } from "@/format/number";
import { Badge, type Tone } from "@/ui/badge";

const LOOKS: Record<Availability, [string, Tone]> = {
  in_stock: ["In stock", "good"],
  out_of_stock: ["Out of stock", "neutral"],
  preorder: ["Pre-order", "accent"],
  backorder: ["Back order", "accent"],
  discontinued: ["Discontinued", "neutral"],
};

export function AvailabilityBadge({ value }: { value: Availability | null | undefined }) {
  if (!value) return <span className="text-muted">{NO_DATA}</span>;
  const [label, tone] = LOOKS[value];
  return <Badge tone={tone}>{label}</Badge>;
}
