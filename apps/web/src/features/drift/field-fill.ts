import type { Outputs } from "@/api/trpc";

export type DomainFill = Outputs["fillRates"]["summary"][number];
export type FieldFill = DomainFill["fields"][number];

export function formatChange(points: number): string {
  return points === 0
    ? "±0"
    : `${points > 0 ? "+" : "−"}${Math.abs(points) >= 10 ? Math.round(Math.abs(points)) : Math.abs(points)}`;
}
