import type { Field } from "@crawldeck/model/fields";
import { useDomainTitle } from "@/features/domains/domain-name";
import { FixExtractionLink } from "@/features/rules/fix-extraction-link";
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
        <FixExtractionLink variant="primary" domain={domain} field={field} day={at.slice(0, 10)} />
      </CaptureHeader>
      <ShopChange {...capture} field={field} />
    </>
  );
}
