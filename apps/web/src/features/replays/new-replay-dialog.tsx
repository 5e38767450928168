import { type Field, isCustom } from "@crawldeck/model/fields";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type FormEvent, useState } from "react";
import { errorMessage, trpc } from "@/api/trpc";
import { DomainSelect } from "@/features/domains/domain-select";
import { FieldSelect, useCustomFields } from "@/features/fields/field-select";
import { Button } from "@/ui/button";
import { Dialog, DialogFooter } from "@/ui/dialog";
import { FormField, Input, Select } from "@/ui/input";
import { Notice } from "@/ui/notice";
import { useStartReplay } from "./replay-button";
import { daysOf } from "./replay-words";

export function NewReplayDialog() {
  const trigger = (
    <Button variant="primary">
      <Plus />
      New replay
    </Button>
  );
  return (
    <Dialog needs="operator" title="New replay" description="Days are in UTC, and both are included." trigger={trigger}>
      <NewReplayForm />
    </Dialog>
  );
}

function NewReplayForm() {
  const [domain, setDomain] = useState("");
  const [missing, setMissing] = useState<Field | null>(null);
  const { data: span } = useQuery(trpc.replays.span.queryOptions(domain ? { domain } : skipToken));
  const { data: versions = [] } = useQuery(trpc.rules.versions.queryOptions(domain ? { domain } : skipToken));
  const custom = useCustomFields(domain || undefined);
  const start = useStartReplay({ showsOwnError: true });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name) ?? "").trim();
    const narrowing = {
      brand: text("brand") || undefined,
      urlPattern: text("url") || undefined,
      missing: missing ?? undefined,
    };
    const rules = text("rules") === "" ? undefined : Number(text("rules"));
    start.mutate({ domain, rules, scope: { from: text("from"), to: text("to"), ...narrowing } });
  }

  const day = { type: "date", required: true, min: span?.from, max: span?.to, defaultValue: span?.to };
  const archived = span ? `Archived: ${daysOf(span)}` : span === null ? "Nothing is archived for this shop yet." : null;
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <FormField label="Domain" hint={archived}>
        <DomainSelect
          required
          none="Choose a shop"
          value={domain}
          onChange={({ target }) => {
            setDomain(target.value);
            if (missing && isCustom(missing)) setMissing(null);
          }}
        />
      </FormField>
      <div key={`${domain} ${span?.to}`} className="grid grid-cols-2 gap-3">
        <FormField label="From">
          <Input name="from" {...day} />
        </FormField>
        <FormField label="To">
          <Input name="to" {...day} />
        </FormField>
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        <FormField label="Brand">
          <Input name="brand" placeholder="Any" />
        </FormField>
        <FormField label="URL contains">
          <Input name="url" placeholder="/sale/*lamp" />
        </FormField>
        <FormField label="Only pages that lack">
          <FieldSelect none="All pages" custom={domain ? custom : []} value={missing} onPick={setMissing} />
        </FormField>
        <FormField label="Rules">
          <Select key={domain} name="rules">
            <option value="">Current</option>
            {versions.slice(1).map(({ version }) => (
              <option key={version} value={version}>
                Version {version}
              </option>
            ))}
            {versions.length > 0 && <option value={0}>None</option>}
          </Select>
        </FormField>
      </div>
      {start.error && <Notice tone="bad">{errorMessage(start.error)}</Notice>}
      <DialogFooter>
        <Button type="submit" variant="primary" isBusy={start.isPending}>
          Start the replay
        </Button>
      </DialogFooter>
    </form>
  );
}
