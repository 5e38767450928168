import type { Change } from "@crawldeck/db/audit/record";

/** What an `id` in a router's input is the id of. */
const NOUNS: Record<string, string> = {
  alerts: "alert",
  silences: "silence",
  replays: "replay",
  backfills: "replay",
  jobs: "job",
  notifications: "channel",
  "notifications.retry": "delivery",
};

/** A mutation as the audit log shows it: what it names is the target, and the rest of its input the details. */
export function describeMutation(path: string, input: unknown): Omit<Change, "by"> {
  const fields: Record<string, unknown> = typeof input === "object" ? { ...input } : {};
  const find = (...keys: string[]) => keys.find((key) => fields[key] !== undefined && fields[key] !== null);
  const nameKey = find("domain", "url", "name", "shopId");
  const key = nameKey ?? find("id", "ids", "replayId");
  if (key === undefined) return { action: path, details: fields };
  const { [key]: value, ...details } = fields;
  const noun = nameKey ? "" : (NOUNS[path] ?? NOUNS[path.split(".")[0] ?? ""] ?? "");
  return { action: path, target: `${noun} ${[value].flat().join(", ")}`.trim(), details };
}
