import type { Field } from "@crawldeck/core/model/product";
import { Wrench } from "lucide-react";
import { useDomainTitle } from "@/features/domains/domain-name";
import { ButtonLink } from "@/ui/button";
import { href } from "@/ui/link";
import { CaptureHeader } from "./capture-header";
import type { CaptureName } from "./capture-preview";
import { ShopChange } from "./shop-change";

export function ShopChangeScreen({ field, ...capture }: CaptureName & { field: Field }) {
  const { domain, at } = capture;
  const label = useDomainTitle(domain);
  return (
    <>
      <CaptureHeader {...capture} back={{ href: href("/domains", { domain }), label }}>
        <ButtonLink variant="primary" href={href("/rules", { domain, field, date: at.slice(0, 10) })}>
          <Wrench />
          Fix extraction
        </ButtonLink>
      </CaptureHeader>
      <ShopChange {...capture} field={field} />
    </>
  );
}
