import { fieldsOf } from "@crawldeck/model/rules";
import { skipToken, useQuery } from "@tanstack/react-query";
import { parseAsString, useQueryStates } from "nuqs";
import { trpc } from "@/api/trpc";
import { useDomainTitle } from "@/features/domains/domain-name";
import { AddFieldLink } from "@/features/fields/add-field-link";
import { parseAsField } from "@/features/fields/field-address";
import { FieldSelect } from "@/features/fields/field-select";
import { FillInNotice } from "@/features/fields/fill-in-notice";
import { Input } from "@/ui/input";
import { href } from "@/ui/link";
import { PageHeader } from "@/ui/page-header";
import { Loaded } from "@/ui/states";
import { ChooseShop } from "./choose-shop";
import { RuleWorkbench } from "./rule-workbench";

export function RulesScreen() {
  const [{ domain, field, date }, set] = useQueryStates({
    domain: parseAsString,
    field: parseAsField.withDefault("price"),
    date: parseAsString,
  });
  const versions = useQuery(trpc.rules.versions.queryOptions(domain ? { domain } : skipToken));
  const label = useDomainTitle(domain ?? "");
  if (!domain) return <ChooseShop title="Extraction rules" />;
  return (
    <>
      <PageHeader
        title="Extraction rules"
        back={{ href: href("/domains", { domain }), label }}
        description={`Rules come before the built-in strategies. They are tried here on ${date ? "that day's" : "the newest"} archived pages.`}
        actions={
          <>
            <FieldSelect
              aria-label="Field to fix"
              custom={fieldsOf(versions.data?.[0]?.rules).map(({ key }) => key)}
              value={field}
              onPick={(picked) => set({ field: picked })}
            />
            <Input
              aria-label="Day of the pages"
              type="date"
              className="w-36"
              value={date ?? ""}
              onChange={({ target }) => set({ date: target.value || null })}
            />
            <AddFieldLink domain={domain} />
          </>
        }
      />
      <FillInNotice domain={domain} field={field} />
      <Loaded query={versions}>
        {(loaded) => (
          <RuleWorkbench
            key={domain}
            trial={{ domain, field, day: date ?? undefined }}
            versions={loaded}
            onPickField={(picked) => set({ field: picked })}
          />
        )}
      </Loaded>
    </>
  );
}
