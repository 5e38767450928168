import type { Field } from "@crawldeck/model/fields";
import { useDomainTitle } from "@/features/domains/domain-name";
import { FixExtractionLink } from "@/features/rules/fix-extraction-link";
import { href } from "@/ui/link";
import { CaptureHeader } from "./capture-header";
import type { CaptureName } from "./capture-preview";
import { ShopChange } from "./shop-change";

export function ShopChangeScreen({
  field,
  alertId,
  ...capture
}: CaptureName & { field: Field; alertId: string | null }) {
  const { domain, at } = capture;
  const label = useDomainTitle(domain);
  const back = alertId
    ? { href: href("/alerts", { id: alertId }), label: "Back to the alert" }
    : { href: href("/domains", { domain }), label };
  return (
    <>
      <CaptureHeader {...capture} back={back}>
        <FixExtractionLink variant="primary" domain={domain} field={field} day={at.slice(0, 10)} />
      </CaptureHeader>
      <ShopChange {...capture} field={field} alertId={alertId ?? undefined} />
    </>
  );
}
