import type { Field } from "@crawldeck/core/model/product";
import { Wrench } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { href } from "@/ui/link";
import { CaptureHeader } from "./capture-header";
import type { CaptureName } from "./capture-preview";
import { ShopChange } from "./shop-change";

export function ShopChangeScreen({ field, ...capture }: CaptureName & { field: Field }) {
  const { domain, at } = capture;
  return (
    <>
      <CaptureHeader {...capture} back={{ href: href("/domains", { domain }), label: domain }}>
        <ButtonLink variant="primary" href={href("/rules", { domain, field, date: at.slice(0, 10) })}>
          <Wrench />
          Fix extraction
        </ButtonLink>
      </CaptureHeader>
      <ShopChange {...capture} field={field} />
    </>
  );
}
