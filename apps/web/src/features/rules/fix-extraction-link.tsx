import type { Field } from "@crawldeck/model/fields";
import { Wrench } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { href } from "@/ui/link";

interface FixExtractionLinkProps {
  domain: string | null;
  field?: Field | null;
  /** The day whose archived pages the rules are tried on. */
  day: string;
  variant?: "primary";
}

export function FixExtractionLink({ domain, field, day, variant }: FixExtractionLinkProps) {
  return (
    <ButtonLink variant={variant} href={href("/rules", { domain, field, date: day })}>
      <Wrench />
      Fix extraction
    </ButtonLink>
  );
}
