import type { ChannelType, SendOutcome } from "@crawldeck/model/channel";
import { DAY_MS } from "@crawldeck/model/day";

/** Slack takes one message a second, and Telegram twenty a minute in a group. */
const LEAST_GAP_MS: Record<ChannelType, number> = { webhook: 0, smtp: 0, slack: 1000, telegram: 3000 };
const BACKOFF_BASE_MS = 1000;
const BACKOFF_CAP_MS = 15 * 60_000;

export interface DeliveryPlan {
  state: "sent" | "failed" | "pending";
  /** Until this message is tried again, and until its channel may send any other. */
  retryInMs: number;
  channelPauseMs: number;
}

/** What follows an attempt. A message is given up once it is a day old. */
export function planDelivery(
  outcome: SendOutcome,
  { type, attempts, ageMs }: { type: ChannelType; attempts: number; ageMs: number },
  random: () => number,
): DeliveryPlan {
  const askedMs = (outcome.kind === "failed" && outcome.retryAfterMs) || 0;
  const channelPauseMs = Math.max(LEAST_GAP_MS[type], askedMs);
  if (outcome.kind === "sent") return { state: "sent", retryInMs: 0, channelPauseMs };
  if (outcome.kind !== "failed" || ageMs >= DAY_MS) return { state: "failed", retryInMs: 0, channelPauseMs };
  const windowMs = Math.min(BACKOFF_CAP_MS, BACKOFF_BASE_MS * 2 ** attempts);
  return { state: "pending", retryInMs: askedMs + (windowMs * (1 + random())) / 2, channelPauseMs };
}
