import { Plus } from "lucide-react";
import { ButtonLink } from "@/ui/button";

export function AddShopLink() {
  return (
    <ButtonLink href="/add" variant="primary">
      <Plus />
      Add a shop
    </ButtonLink>
  );
}
