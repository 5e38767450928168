import { useQuery } from "@tanstack/react-query";
import { trpc } from "@/api/trpc";
import { OpenAlerts } from "@/features/alerts/open-alerts";
import { CoverageTab } from "@/features/coverage/coverage-tab";
import { DemoSwitches } from "@/features/demo/demo-switches";
import { BreakerBadge, describeState } from "@/features/domains/status";
import { FieldPanel } from "@/features/drift/field-panel";
import { formatCount } from "@/format/number";
import { Badge } from "@/ui/badge";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { Loaded } from "@/ui/states";
import { Tabs } from "@/ui/tabs";
import { DeadLetters } from "./dead-letters";
import type { Domain } from "./domain";
import { DomainActions } from "./domain-actions";
import { FeedNotice } from "./feed-notice";
import { FetchHealth } from "./fetch-health";
import { OtherHostsNotice } from "./other-hosts-notice";
import { ScriptDrawnNotice } from "./script-drawn-notice";
import { SettingsTab } from "./settings-tab";
import { StateNotice } from "./state-notice";
import { SupplyTab } from "./supply-tab";
import { UrlRulesEditor } from "./url-rules-editor";

const BACK = { href: "/domains", label: "Domains" };

function DemoStory({ domain }: { domain: string }) {
  const shop = useQuery(trpc.demo.status.queryOptions()).data?.shops.find((each) => each.domain === domain);
  return (
    shop && (
      <Notice
        actions={
          <div className="text-ink">
            <DemoSwitches shop={shop} />
          </div>
        }
      >
        A demo shop. {shop.story}
      </Notice>
    )
  );
}

function DeadLetterCount({ domain }: { domain: string }) {
  const count = useQuery(trpc.deadLetters.causes.queryOptions({ domain })).data?.reduce(
    (sum, cause) => sum + cause.count,
    0,
  );
  return count ? <Badge tone="warn">{formatCount(count)}</Badge> : null;
}

const CRAWL_TABS = ["health", "coverage", "dead-letters"];

function DomainTabs({ domain }: { domain: Domain }) {
  const name = domain.domain;
  const tabs = [
    { id: "health", label: "Fetch health", content: <FetchHealth domain={domain} /> },
    { id: "coverage", label: "Coverage", content: <CoverageTab domain={name} /> },
    ...(domain.supply ? [{ id: "sent", label: "Sent pages", content: <SupplyTab domain={domain} /> }] : []),
    { id: "fields", label: "Fields", content: <FieldPanel domain={name} /> },
    { id: "url-rules", label: "URL rules", content: <UrlRulesEditor domain={domain} /> },
    {
      id: "dead-letters",
      label: (
        <>
          Dead letters <DeadLetterCount domain={name} />
        </>
      ),
      content: <DeadLetters domain={name} />,
    },
    { id: "settings", label: "Settings", content: <SettingsTab domain={domain} /> },
  ];
  const shown = tabs.filter(({ id }) => !(domain.isSupplied && CRAWL_TABS.includes(id)));
  return <Tabs label="Parts of the domain" tabs={shown} />;
}

export function DomainScreen({ name }: { name: string }) {
  const query = useQuery(trpc.domains.get.queryOptions({ domain: name }));
  const domain = query.data;
  return (
    <>
      <PageHeader
        back={BACK}
        title={domain?.title ?? name}
        badges={
          domain &&
          (domain.isSupplied ? <Badge>Not crawled</Badge> : <BreakerBadge isNamed state={domain.breaker.state} />)
        }
        description={
          domain &&
          [domain.title !== domain.domain && domain.domain, describeState(domain.state)].filter(Boolean).join(" · ")
        }
        actions={domain && <DomainActions domain={domain} />}
      />
      <Loaded query={query}>
        {(loaded) => (
          <>
            <DemoStory domain={loaded.domain} />
            <StateNotice domain={loaded} />
            <OtherHostsNotice domain={loaded} />
            <FeedNotice domain={loaded} />
            <ScriptDrawnNotice domain={loaded} />
            {loaded.openAlerts > 0 && <OpenAlerts domain={loaded.domain} />}
            <DomainTabs domain={loaded} />
          </>
        )}
      </Loaded>
    </>
  );
}
