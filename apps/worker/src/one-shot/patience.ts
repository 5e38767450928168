import type { DomainStatus } from "@crawldeck/db/domains/list-status";

/** Tells when a one-shot crawl should stop waiting for a domain, and why. */
export class Patience {
  private readonly hopefulAtMs = new Map<number, number>();
  private readonly startedAtMs = Date.now();

  constructor(private readonly seconds: number) {}

  /** A breaker that an earlier run left open could otherwise outlast this run, with no request sent. */
  needsEarlierProbe({ breaker }: DomainStatus, nowMs: number): boolean {
    return breaker.state === "open" && breaker.probeAtMs - nowMs > (this.seconds * 1000) / 2;
  }

  reasonToGiveUp(status: DomainStatus, nowMs: number): string | null {
    const { id, state, lastSuccessAtMs } = status;
    const failure = status.lastFailure && status.lastFailure.atMs >= this.startedAtMs ? status.lastFailure : null;
    if (state.kind === "paused") return "it is paused. Resume it in the dashboard";
    const hasSucceeded = (lastSuccessAtMs ?? 0) >= this.startedAtMs;
    if (failure && !hasSucceeded && (failure.cause === "dns" || failure.cause === "private-address"))
      return failure.message;

    // While broken URLs use up their attempts on a shop that works, the crawl is getting on.
    const progressAtMs = Math.max(lastSuccessAtMs ?? 0, failure?.isOwnFault ? failure.atMs : 0);
    const hopefulAtMs = Math.max(this.hopefulAtMs.get(id) ?? nowMs, progressAtMs);
    this.hopefulAtMs.set(id, hopefulAtMs);
    if (nowMs - hopefulAtMs < this.seconds * 1000) return null;

    const waiting =
      state.kind === "breaker-open"
        ? `its breaker is open: ${state.reason}`
        : state.kind === "held"
          ? state.reason
          : null;
    const silence =
      state.kind === "waiting" ? "its rate, its crawl delay or a retry takes longer" : "no request has been answered";
    const cause = failure ? `${failure.message} (${failure.cause})` : silence;
    return `no success in ${this.seconds} s; ${[waiting, waiting?.includes(failure?.message ?? "") ? null : cause].filter(Boolean).join("; ")}`;
  }
}
