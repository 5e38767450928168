import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { queryClient, trpc } from "@/api/trpc";
import {
  NUMBER_FIELDS,
  NumberField,
  PrivateCheckbox,
  RecrawlCheckbox,
  RenderCheckbox,
} from "@/features/add-shops/setting-fields";
import { TagsAndHours } from "@/features/fleet/tags-and-hours";
import { plural } from "@/format/number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/dialog";
import { useEdit } from "@/ui/edit-form";
import { Checkbox, FormField, Input, Textarea } from "@/ui/input";
import type { Domain } from "./domain";
import { SecretsForm } from "./secrets-form";
import { SettingsForm } from "./settings-form";
import { StartUrls } from "./start-urls";

const NUMBERS = Object.keys(NUMBER_FIELDS) as (keyof typeof NUMBER_FIELDS)[];

function AutoRepairCheckbox({ defaultChecked }: { defaultChecked: boolean }) {
  return (
    <Checkbox
      name="autoRepair"
      label="Repair by itself"
      hint="When an alert's fix has a strong proof, publish it and backfill without asking. It is announced, and can be undone"
      defaultChecked={defaultChecked}
    />
  );
}

function SuppliedSettings({ domain: { domain, settings } }: { domain: Domain }) {
  const edit = useEdit(settings);
  const read = (form: FormData) => ({
    domain,
    settings: { freshnessHours: Number(form.get("freshnessHours")), autoRepair: form.has("autoRepair") },
  });
  return (
    <SettingsForm
      title="Settings"
      description="Until its rhythm is known, your crawler is expected once in each freshness target"
      edit={edit}
      read={read}
    >
      <NumberField name="freshnessHours" defaultValue={settings.freshnessHours} />
      <AutoRepairCheckbox defaultChecked={settings.autoRepair} />
    </SettingsForm>
  );
}

function CrawlSettings({ domain: { domain, settings } }: { domain: Domain }) {
  const edit = useEdit(settings);
  const read = (form: FormData) => ({
    domain,
    settings: {
      ...Object.fromEntries(NUMBERS.map((name) => [name, Number(form.get(name))])),
      userAgent: `${form.get("userAgent")}`.trim() || null,
      recrawl: form.has("recrawl"),
      render: form.has("render"),
      learnUrlRules: form.has("learnUrlRules"),
      cookieJar: form.has("cookieJar"),
      followNofollow: form.has("followNofollow"),
      feed: `${form.get("feed")}`.split(/\s+/).filter(Boolean),
      autoRepair: form.has("autoRepair"),
      allowPrivate: form.has("allowPrivate"),
    },
  });
  return (
    <SettingsForm
      title="Crawl settings"
      description="A running crawl takes them up within seconds"
      edit={edit}
      read={read}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {NUMBERS.map((name) => (
          <NumberField key={name} name={name} defaultValue={settings[name]} />
        ))}
        <FormField label="User-Agent" hint="Empty for the installation's own">
          <Input name="userAgent" defaultValue={settings.userAgent ?? ""} />
        </FormField>
      </div>
      <FormField
        label="Catalogue feeds"
        hint="One address a line: a feed, or a Shopify or WooCommerce home page. With any, no product page is fetched"
      >
        <Textarea name="feed" rows={2} spellCheck={false} defaultValue={settings.feed.join("\n")} />
      </FormField>
      <RecrawlCheckbox defaultChecked={settings.recrawl} />
      <RenderCheckbox defaultChecked={settings.render} />
      <Checkbox
        name="learnUrlRules"
        label="Learn URL rules"
        hint="Drop session ids and other junk, and bound endless pagers and filters. Off, merged products are listed apart again"
        defaultChecked={settings.learnUrlRules}
      />
      <Checkbox
        name="cookieJar"
        label="Keep the shop's cookies"
        hint="Those of its start page and its redirects, for one pass"
        defaultChecked={settings.cookieJar}
      />
      <Checkbox
        name="followNofollow"
        label="Follow nofollow links"
        hint="Pagers are followed either way, and robots.txt still holds"
        defaultChecked={settings.followNofollow}
      />
      <AutoRepairCheckbox defaultChecked={settings.autoRepair} />
      <PrivateCheckbox defaultChecked={settings.allowPrivate} />
    </SettingsForm>
  );
}

function RemoveDomain({ domain: { domain, title, catalogue, knownUrls, isSupplied } }: { domain: Domain }) {
  const router = useRouter();
  const remove = useMutation(
    trpc.domains.remove.mutationOptions({
      onSuccess() {
        toast.success(`${title} is removed.`);
        router.replace("/domains");
        void queryClient.cancelQueries(trpc.domains.get.queryFilter({ domain }));
      },
    }),
  );
  return (
    <Card
      title="Remove this domain"
      description={
        isSupplied
          ? "It comes back, empty, with the next page that is sent"
          : "To stop crawling and keep the data, pause it instead"
      }
    >
      <ConfirmDialog
        trigger={<Button className="text-bad">Remove the domain</Button>}
        title={`Remove ${title}?`}
        description={`This deletes ${catalogue ? plural(catalogue.products, "product") : "its products"} with their price history, ${plural(knownUrls, "known URL")}, its rules and alerts, and every archived page. It cannot be undone.`}
        confirmLabel="Remove everything"
        isDestructive
        onConfirm={() => remove.mutateAsync({ domain })}
      />
    </Card>
  );
}

export function SettingsTab({ domain }: { domain: Domain }) {
  return (
    <div className="grid items-start gap-4 xl:grid-cols-2">
      {domain.isSupplied ? <SuppliedSettings domain={domain} /> : <CrawlSettings domain={domain} />}
      <div className="flex min-w-0 flex-col gap-4">
        <TagsAndHours domain={domain} />
        {!domain.isSupplied && <StartUrls domain={domain} />}
        {!domain.isSupplied && <SecretsForm domain={domain} />}
        <RemoveDomain domain={domain} />
      </div>
    </div>
  );
}
