import { dayOf } from "@crawldeck/model/day";
import { type Field, labelOf } from "@crawldeck/model/fields";
import { fieldsOf, formatRules } from "@crawldeck/model/rules";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { type Inputs, NOT_LIVE, trpc } from "@/api/trpc";
import { ReplayButton } from "@/features/replays/replay-button";
import { plural } from "@/format/number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/dialog";
import { FormField, Input, Textarea } from "@/ui/input";
import { Notice } from "@/ui/notice";
import { useDebounced } from "@/ui/use-debounced";
import { RuleVersions, type Version } from "./rule-versions";
import { Suggestions } from "./suggestions";
import { TestResults } from "./test-results";

interface RuleWorkbenchProps {
  trial: Inputs["rules"]["suggest"];
  versions: Version[];
  onPickField(field: Field): void;
}

export function RuleWorkbench({ trial, versions, onPickField }: RuleWorkbenchProps) {
  const { domain, day } = trial;
  const currentVersion = versions[0]?.version ?? 0;
  const published = formatRules(versions[0]?.rules ?? { fields: {} });
  const [draft, setDraft] = useState<{ text: string; basedOn: number } | null>(null);
  const [note, setNote] = useState("");
  const text = draft?.text ?? published;
  const edit = (next: string) => setDraft({ text: next, basedOn: draft?.basedOn ?? currentVersion });

  const tested = useDebounced(text, 350);
  const options = { ...NOT_LIVE, placeholderData: keepPreviousData, trpc: { abortOnUnmount: true } };
  const test = useQuery(trpc.rules.test.queryOptions({ ...trial, text: tested }, options));
  const isTesting = tested !== text || test.isFetching;
  const isPublished = (field: Field) => fieldsOf(versions[0]?.rules).some(({ key }) => key === field);
  const added = test.data?.result?.customFields.filter((field) => !isPublished(field)) ?? [];
  const canSuggest = isPublished(trial.field);
  const fix = useQuery(trpc.rules.suggest.queryOptions(trial, { ...NOT_LIVE, enabled: canSuggest }));
  const { refetch } = fix;
  useEffect(
    () => void (canSuggest && currentVersion > 0 && refetch({ cancelRefetch: false })),
    [canSuggest, currentVersion, refetch],
  );

  const publish = useMutation(
    trpc.rules.publish.mutationOptions({
      onSuccess({ version }) {
        toast.success(`Version ${version} is published, and the crawl takes it up now.`);
        setDraft(null);
        setNote("");
        if (added[0] && canSuggest) onPickField(added[0]);
      },
    }),
  );
  const submit = () => publish.mutateAsync({ domain, text, note, basedOn: draft?.basedOn });
  const fault = isTesting ? null : test.data?.fault;
  const isReady = text !== published && !isTesting && !fault;
  const regressed = test.data?.result?.regressed ?? 0;
  const replayDay = day ?? dayOf(Date.now());

  return (
    <>
      {canSuggest && (
        <Suggestions
          query={fix}
          trial={trial}
          isInUse={(rules) => formatRules(rules) === text}
          onUse={(rules, why) => {
            setDraft({ text: formatRules(rules), basedOn: currentVersion });
            setNote(why);
          }}
        />
      )}
      <div className="grid items-start gap-4 lg:grid-rows-[auto_1fr] lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <Card
          title={text === published ? "Current rules" : "Draft"}
          description="JSON or YAML. It is tested as you type."
        >
          <div className="flex flex-col gap-3">
            <FormField label={<span className="sr-only">Rules</span>} error={fault} hint={<Syntax />}>
              <Textarea
                rows={12}
                className="font-mono text-xs"
                value={text}
                onChange={({ target }) => edit(target.value)}
              />
            </FormField>
            {added.length > 0 && (
              <Notice
                tone="accent"
                title="New in this draft"
                actions={added.map((field) => (
                  <Button key={field} size="sm" disabled={field === trial.field} onClick={() => onPickField(field)}>
                    Test {labelOf(field)}
                  </Button>
                ))}
              />
            )}
            <FormField label="Note">
              <Input
                maxLength={500}
                placeholder="Why this change, for the history"
                value={note}
                onChange={({ target }) => setNote(target.value)}
              />
            </FormField>
            <div className="flex flex-wrap justify-end gap-2">
              {draft && (
                <Button variant="ghost" className="mr-auto" onClick={() => setDraft(null)}>
                  Discard
                </Button>
              )}
              <ReplayButton
                disabled={!isReady}
                request={{ domain, scope: { from: replayDay, to: replayDay }, rules: text }}
              >
                Try on the whole day
              </ReplayButton>
              {regressed > 0 && isReady ? (
                <ConfirmDialog
                  title="Publish in spite of regressions?"
                  description={`These rules change or lose a value on ${plural(regressed, "sampled page")}. You can roll back at any time.`}
                  confirmLabel="Publish anyway"
                  trigger={<Button variant="primary">Publish</Button>}
                  onConfirm={submit}
                />
              ) : (
                <Button
                  variant="primary"
                  disabled={!isReady}
                  isBusy={publish.isPending}
                  onClick={() => submit().catch(() => {})}
                >
                  Publish
                </Button>
              )}
            </div>
          </div>
        </Card>
        <TestResults query={test} trial={trial} isTesting={isTesting} />
        <RuleVersions
          domain={domain}
          versions={versions}
          onOpen={(rules) => setDraft({ text: formatRules(rules), basedOn: currentVersion })}
        />
      </div>
    </>
  );
}

function Syntax() {
  return (
    <>
      A rule has <code>css</code> and perhaps <code>attribute</code>, or <code>script</code> and <code>path</code>. Both
      take <code>pattern</code> and <code>cents</code>. A field may have a list of rules. With <code>only: true</code>,
      no strategy fills in where the rules find nothing. Your own fields go under <code>custom</code>, each with a{" "}
      <code>type</code>.
    </>
  );
}
