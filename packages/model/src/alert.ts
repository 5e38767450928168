import * as z from "zod";
import { fieldSchema } from "./fields";
import type { Finding } from "./finding";

/** Raised by the detector, from what pages yield. */
export const DRIFT_KINDS = ["fill-rate", "wrong-value", "strategy-shift"] as const;
export const OPERATIONAL_KINDS = [
  "breaker-open",
  "fetch-success",
  "queue-stuck",
  "stale",
  "feed-broken",
  "pages-stopped",
  "no-worker",
  "disk-low",
] as const;
/** Screening raises `catalogue`, and the detector's kinds too when it is the first to see such a break. */
export const ALERT_KINDS = [...DRIFT_KINDS, "catalogue", ...OPERATIONAL_KINDS] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export const ALERT_KIND_LABELS: Record<AlertKind, string> = {
  "fill-rate": "Fill rate dropped",
  "wrong-value": "Values look wrong",
  "strategy-shift": "Strategy shifted",
  catalogue: "Products are missing",
  "breaker-open": "Breaker stays open",
  "fetch-success": "Fetches are failing",
  "queue-stuck": "Queue is stuck",
  stale: "Data is stale",
  "feed-broken": "Feed is broken",
  "pages-stopped": "Pages stopped coming",
  "no-worker": "No live worker",
  "disk-low": "Disk is running low",
};

export const SEVERITIES = ["warning", "critical"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** "withdrawn" means that the alert no longer applies: late history disproved it, or its domain stopped crawling. */
export type Resolution = "recovered" | "accepted" | "withdrawn" | "repaired";

type RepairEventType = "fix-found" | "repair-started" | "repair-undone";

export type AlertEventType =
  "fired" | "escalated" | "reopened" | "acknowledged" | "unacknowledged" | RepairEventType | Resolution;

/** What an alert says at one moment. */
export interface AlertReport {
  kind: AlertKind;
  field: Finding["field"] | null;
  severity: Severity;
  /** One sentence that suffices, without the domain's name. */
  summary: string;
  /** Gravest first, and empty for an operational alert. */
  findings: Finding[];
}

export const alertIdSchema = z.string().regex(/^[1-9]\d{0,14}$/, "an alert's id is a whole number, such as 17");

export const alertNoteSchema = z
  .string()
  .trim()
  .max(500)
  .refine((text) => !text.includes("\0"), "must not contain a NUL character");

const LONGEST_SILENCE_MINUTES = 90 * 24 * 60;

/** A part of the scope that is left out matches everything. */
export const silenceSchema = z
  .object({
    domain: z.string().min(1).max(2048).optional(),
    kind: z.enum(ALERT_KINDS).optional(),
    field: fieldSchema.optional(),
    reason: alertNoteSchema.min(1, "say why, for whoever finds this silence later"),
    minutes: z.number().positive().max(LONGEST_SILENCE_MINUTES, "a silence lasts 90 days at most"),
  })
  .refine(
    ({ domain, kind, field }) => domain ?? kind ?? field,
    "A silence needs a domain, a kind of alert or a field.",
  );

export type SilenceInput = z.output<typeof silenceSchema>;

/** What an open breaker explains. */
export const CONSEQUENT_KINDS = ["fetch-success", "queue-stuck", "stale"] as const;
