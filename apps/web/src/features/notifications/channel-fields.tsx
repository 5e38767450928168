import type { ChannelType } from "@crawldeck/model/channel";
import { useState } from "react";
import type { Outputs } from "@/api/trpc";
import { FormField, Input, Select } from "@/ui/input";

export type Channel = Outputs["notifications"]["channels"][number];

export const TYPE_LABELS: Record<ChannelType, string> = {
  webhook: "Webhook",
  slack: "Slack",
  telegram: "Telegram",
  smtp: "Email",
};

export const splitList = (text: unknown): string[] =>
  String(text ?? "")
    .split(/[\s,;]+/)
    .filter(Boolean);

/** The fields named `config.*`. A secret left empty is left out, so that the stored one stays. */
export function readConfig(form: FormData, type: ChannelType) {
  const given = [...form].filter(
    ([name, value]) => name.startsWith("config.") && (value !== "" || name === "config.user"),
  );
  const config = Object.fromEntries(given.map(([name, value]) => [name.slice("config.".length), `${value}`]));
  return type === "smtp"
    ? { ...config, type, port: Number(config.port), to: splitList(config.to) }
    : { ...config, type };
}

const newSecret = () => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))))}`;

/** `stored` is the config of the channel being edited, which comes without its secrets. */
export function ChannelFields({ type, stored }: { type: ChannelType; stored?: Channel["config"] }) {
  const [secret] = useState(newSecret);
  const plain = (key: string, fallback = "") => ({
    name: `config.${key}`,
    defaultValue: [stored?.[key] ?? fallback].flat().join(", "),
  });
  const hidden = (key: string, example: string) => ({
    name: `config.${key}`,
    autoComplete: "off",
    required: !stored,
    placeholder: stored ? "Unchanged" : example,
  });

  switch (type) {
    case "webhook":
      return (
        <>
          <FormField label="Address">
            <Input type="url" {...hidden("url", "https://example.com/hooks/crawldeck")} />
          </FormField>
          <FormField
            label="Signing secret"
            hint="Copy it now: it is not shown again. Any Standard Webhooks library checks the signature."
          >
            <Input {...hidden("secret", "whsec_…")} className="font-mono" defaultValue={stored ? "" : secret} />
          </FormField>
        </>
      );
    case "slack":
      return (
        <FormField label="Incoming webhook address" hint="From your Slack app's Incoming Webhooks page.">
          <Input type="url" {...hidden("url", "https://hooks.slack.com/services/…")} />
        </FormField>
      );
    case "telegram":
      return (
        <>
          <FormField label="Bot token" hint="From @BotFather.">
            <Input type="password" {...hidden("token", "123456:ABC-def")} />
          </FormField>
          <div className="grid gap-3 sm:grid-cols-2">
            <FormField label="Chat" hint="Its number, or a channel's @name.">
              <Input required {...plain("chatId")} />
            </FormField>
            <FormField label="Bot API server">
              <Input required type="url" {...plain("apiUrl", "https://api.telegram.org")} />
            </FormField>
          </div>
        </>
      );
    case "smtp":
      return (
        <div className="grid grid-cols-2 gap-3">
          <FormField label="Mail server" className="col-span-2">
            <Input required placeholder="mail.example.com" {...plain("host")} />
          </FormField>
          <FormField label="Port">
            <Input required type="number" min={1} max={65_535} {...plain("port", "587")} />
          </FormField>
          <FormField label="Encryption">
            <Select {...plain("security", "starttls")}>
              <option value="starttls">STARTTLS</option>
              <option value="tls">TLS</option>
              <option value="none">None</option>
            </Select>
          </FormField>
          <FormField label="User">
            <Input autoComplete="off" {...plain("user")} />
          </FormField>
          <FormField label="Password">
            <Input type="password" {...hidden("password", "")} autoComplete="new-password" required={false} />
          </FormField>
          <FormField label="From">
            <Input required type="email" {...plain("from")} />
          </FormField>
          <FormField label="To">
            <Input required multiple type="email" {...plain("to")} />
          </FormField>
        </div>
      );
  }
}
