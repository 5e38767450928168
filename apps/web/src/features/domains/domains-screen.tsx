import { useQueryState } from "nuqs";
import { AddShopLink } from "@/features/add-shops/add-shop-link";
import { DomainScreen } from "@/features/domain/domain-screen";
import { WithDomains } from "@/features/overview/with-domains";
import { PageHeader } from "@/ui/page-header";
import { domainColumns } from "./columns";
import { DomainTable } from "./domain-table";

const COLUMNS = domainColumns({
  domain: null,
  trouble: null,
  trend: "xl",
  depth: "sm",
  success: "sm",
  fresh: "md",
  products: "md",
});

export function DomainsScreen() {
  const [domain] = useQueryState("domain");
  if (domain) return <DomainScreen key={domain} name={domain} />;
  return (
    <>
      <PageHeader title="Domains" actions={<AddShopLink />} />
      <WithDomains>
        {({ domains }) => (
          <DomainTable
            title={`${domains.total} in all`}
            description={`${domains.troubled || "None"} needing attention`}
            columns={COLUMNS}
            firstSort="trouble"
            limit={50}
          />
        )}
      </WithDomains>
    </>
  );
}
