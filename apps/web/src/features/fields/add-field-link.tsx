import { Plus } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { href } from "@/ui/link";

export function AddFieldLink({ domain, size }: { domain: string; size?: "sm" }) {
  return (
    <ButtonLink size={size} href={href("/add-field", { domain })}>
      <Plus />
      Add a field
    </ButtonLink>
  );
}
