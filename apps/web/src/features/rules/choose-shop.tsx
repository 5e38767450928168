import { Wrench } from "lucide-react";
import { useQueryState } from "nuqs";
import { DomainSelect } from "@/features/domains/domain-select";
import { Card } from "@/ui/card";
import { PageHeader } from "@/ui/page-header";
import { EmptyState } from "@/ui/states";

/** Stands in for a screen about rules until its address names a domain. */
export function ChooseShop({ title }: { title: string }) {
  const [, setDomain] = useQueryState("domain");
  return (
    <>
      <PageHeader title={title} />
      <Card>
        <EmptyState icon={Wrench} title="Each shop has its own rules">
          <DomainSelect aria-label="Domain" none="Choose a shop" onChange={({ target }) => setDomain(target.value)} />
        </EmptyState>
      </Card>
    </>
  );
}
