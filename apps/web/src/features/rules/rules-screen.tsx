import { FIELDS } from "@crawldeck/model/product";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Wrench } from "lucide-react";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { trpc } from "@/api/trpc";
import { useDomainTitle } from "@/features/domains/domain-name";
import { DomainSelect } from "@/features/domains/domain-select";
import { FieldSelect } from "@/features/replays/field-select";
import { Card } from "@/ui/card";
import { Input } from "@/ui/input";
import { href } from "@/ui/link";
import { PageHeader } from "@/ui/page-header";
import { EmptyState, Loaded } from "@/ui/states";
import { RuleWorkbench } from "./rule-workbench";

export function RulesScreen() {
  const [{ domain, field, date }, set] = useQueryStates({
    domain: parseAsString,
    field: parseAsStringLiteral(FIELDS).withDefault("price"),
    date: parseAsString,
  });
  const versions = useQuery(trpc.rules.versions.queryOptions(domain ? { domain } : skipToken));
  const label = useDomainTitle(domain ?? "");
  if (!domain) {
    return (
      <>
        <PageHeader title="Extraction rules" />
        <Card>
          <EmptyState icon={Wrench} title="Each shop has its own rules">
            <DomainSelect
              aria-label="Domain"
              none="Choose a shop"
              onChange={({ target }) => set({ domain: target.value })}
            />
          </EmptyState>
        </Card>
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="Extraction rules"
        back={{ href: href("/domains", { domain }), label }}
        description={`Rules come before the built-in strategies. They are tried here on ${date ? "that day's" : "the newest"} archived pages.`}
        actions={
          <>
            <FieldSelect aria-label="Field to fix" value={field} onPick={(picked) => set({ field: picked })} />
            <Input
              aria-label="Day of the pages"
              type="date"
              className="w-36"
              value={date ?? ""}
              onChange={({ target }) => set({ date: target.value || null })}
            />
          </>
        }
      />
      <Loaded query={versions}>
        {(loaded) => <RuleWorkbench key={domain} trial={{ domain, field, day: date ?? undefined }} versions={loaded} />}
      </Loaded>
    </>
  );
}
