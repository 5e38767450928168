import type { Recipients, SendOutcome } from "@crawldeck/model/channel";

/** Why one attempt did not reach an address. */
export interface Miss {
  kind: "failed" | "refused" | "unconfirmed";
  reason: string;
}

export function awaitedRecipients(to: readonly string[], { reached, refused }: Recipients): string[] {
  return to.filter((address) => !reached.includes(address) && refused[address] === undefined);
}

/** Adds one attempt to the earlier ones. A mail is sent when all have it, and is tried again while anyone may yet take it. */
export function settleMail(
  to: readonly string[],
  earlier: Recipients,
  missOf: (address: string) => Miss | undefined,
): SendOutcome {
  const recipients = structuredClone(earlier);
  const missed = new Map<string, string[]>();
  const kinds = new Set<Miss["kind"]>();
  for (const address of to.filter((each) => !earlier.reached.includes(each))) {
    const refusal = earlier.refused[address];
    const miss = refusal === undefined ? missOf(address) : ({ kind: "refused", reason: refusal } as const);
    if (!miss) {
      recipients.reached.push(address);
      continue;
    }
    if (miss.kind === "refused") recipients.refused[address] = miss.reason;
    missed.set(miss.reason, [...(missed.get(miss.reason) ?? []), address]);
    kinds.add(miss.kind);
  }
  if (missed.size === 0) return { kind: "sent" };

  const reached = to.length - [...missed.values()].flat().length;
  const misses = [...missed].map(([reason, addresses]) => `${addresses.join(", ")} (${reason})`).join(", ");
  const detail = `Not ${kinds.has("unconfirmed") ? "confirmed for" : "sent to"} ${misses}`;
  const error = reached > 0 ? `Sent to ${reached} of ${to.length} recipients. ${detail}` : detail;
  if (kinds.has("unconfirmed")) return { kind: "unconfirmed", error, recipients };
  if (kinds.has("failed")) return { kind: "failed", error, retryAfterMs: null, recipients };
  return { kind: "refused", error, recipients };
}
