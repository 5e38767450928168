import { setTimeout as sleep } from "node:timers/promises";
import { ArchiveOutageError, ArchiveWriteError } from "@crawldeck/archive/errors";
import { discoveryRoom, isBelowLowMark } from "@crawldeck/core/frontier/room";
import { LOOKAHEAD_MS } from "@crawldeck/db/turns/find-due";
import { renewLease } from "@crawldeck/db/turns/renew-lease";
import { BacklogReader } from "./backlog-reader";
import { addToBatch, emptyBatch, type Results } from "./batch";
import { Bell } from "./bell";
import type { Committed } from "./commit-turn";
import { commitTurn, holdForArchive } from "./commit-turn";
import { Sender } from "./sender";
import type { Site } from "./site";

/** A turn lasts up to twice this, by chance: turns that began together would otherwise all begin again together. */
const SHORTEST_TURN_MS = 30_000;
const OVERTIME_MS = 120_000;
const COMMIT_EVERY_MS = 1000;
const COMMIT_EVERY_RESULTS = 50;
const ROOM_WORTH_A_COMMIT = 200;
const SHORTEST_COMMIT_GAP_MS = 10;
/** The token stops writes and not requests, so nothing is sent this long after the lease was last renewed. */
const TRUSTED_MS = 3000;
/** How long requests in flight may go on when the worker stops. */
const STOP_GRACE_MS = 2000;

/** Sends a domain's requests and commits their results, side by side. */
export class Turn {
  private readonly endsAtMs = Date.now() + SHORTEST_TURN_MS * (1 + Math.random());
  private readonly sendBell = new Bell();
  private readonly commitBell = new Bell();
  private readonly sender: Sender;
  private readonly backlog: BacklogReader;
  private batch = emptyBatch();
  private uncommitted = { results: 0, pages: 0 };
  private room = 0;
  private committedAtMs = 0;
  private trustedUntilMs = 0;
  /** Nothing more is sent, and the turn ends when what is in flight is committed. */
  private isEnding = false;
  private error: unknown = null;

  constructor(
    private readonly site: Site,
    private readonly cancelRequests: () => void,
    private readonly commitDelayMs: () => number,
  ) {
    this.backlog = new BacklogReader(site);
    this.sender = new Sender(site, {
      onReply: () => this.sendBell.ring(),
      onResults: (results) => this.collect(results),
      onError: (error) => this.fail(error),
    });
  }

  stop(): void {
    this.isEnding = true;
    this.commitBell.ring();
    setTimeout(this.cancelRequests, STOP_GRACE_MS).unref();
  }

  async run(): Promise<void> {
    const sending = this.keepSending().catch((error) => this.fail(error));
    await this.keepCommitting().catch((error) => this.fail(error));
    this.isEnding = true;
    this.sendBell.ring();
    await sending;
    if (this.error instanceof ArchiveWriteError || this.error instanceof ArchiveOutageError)
      await holdForArchive(this.site, this.error);
    // The lease is left to run out, which spaces the attempts. A failed commit is never repeated: it may have landed.
    if (this.error) throw this.error;
  }

  private async keepSending(): Promise<void> {
    const pagesLeft = () => this.budgetLeft() - this.sender.busy;
    while (!this.isEnding) {
      const maySend = Date.now() < this.trustedUntilMs && !this.site.domain.isPaused;
      await this.sendBell.wait(Math.min(maySend ? this.sender.send(pagesLeft) : COMMIT_EVERY_MS, COMMIT_EVERY_MS));
    }
  }

  private budgetLeft(): number {
    return (this.site.domain.pageBudget ?? Number.POSITIVE_INFINITY) - this.uncommitted.pages;
  }

  private async keepCommitting(): Promise<void> {
    while (!this.error) {
      const startedAtMs = Date.now();
      const goesOn = await (this.canPutOffCommit(startedAtMs) ? this.renew() : this.commitResults());
      if (!goesOn) return;
      await sleep(SHORTEST_COMMIT_GAP_MS);
      await this.commitBell.wait(Math.max(0, startedAtMs + COMMIT_EVERY_MS - Date.now()));
    }
  }

  /** Where commits are dear, results that nothing waits for are collected for longer. */
  private canPutOffCommit(nowMs: number): boolean {
    const commitDelayMs = this.commitDelayMs();
    const isWaitedFor =
      this.isEnding ||
      this.isBatchDue() ||
      this.site.domain.isPaused ||
      this.budgetLeft() <= 0 ||
      this.mustWaitLong(nowMs) ||
      (this.backlog.hasDiscoveries && this.room >= ROOM_WORTH_A_COMMIT);
    return commitDelayMs > COMMIT_EVERY_MS && nowMs < this.committedAtMs + commitDelayMs && !isWaitedFor;
  }

  /** It is full, the sender has run dry, or the breaker has moved. */
  private isBatchDue(): boolean {
    return this.batch.visits.length >= COMMIT_EVERY_RESULTS || this.sender.isEmpty || this.site.governor.hasTransitions;
  }

  private mustWaitLong(nowMs: number): boolean {
    return this.site.governor.notBeforeMs() > nowMs + LOOKAHEAD_MS;
  }

  private async renew(): Promise<boolean> {
    const leasedAtMs = Date.now();
    const domain = await renewLease(this.site.services.db, this.site.domain);
    if (domain === "superseded") return false;
    // Only a commit takes the request back, so only a commit acts on it.
    if (domain.isProbeRequested) return this.commitResults();
    await this.site.update(domain);
    await this.sender.restock([], false);
    this.trustFrom(leasedAtMs);
    return true;
  }

  private async commitResults(): Promise<boolean> {
    const batch = addToBatch(this.batch, this.room > 0 ? this.backlog.offer(this.room) : {});
    const counted = { ...this.uncommitted };
    this.batch = emptyBatch();
    this.committedAtMs = Date.now();
    const committed = await commitTurn(this.site, batch);
    if (committed === "superseded") return false;

    const updating = this.site.update(committed.domain);
    this.uncommitted = {
      results: this.uncommitted.results - counted.results,
      pages: this.uncommitted.pages - counted.pages,
    };
    this.room = discoveryRoom(committed.occupancy);
    this.backlog.advance(committed.taken);
    await updating;
    await this.sender.restock(
      [...batch.outcomes, ...batch.postponements],
      committed.hasEvicted || batch.refundSinceMs !== undefined,
    );
    this.trustFrom(committed.leasedAtMs);
    return !this.isDone(committed);
  }

  private trustFrom(leasedAtMs: number): void {
    this.trustedUntilMs = leasedAtMs + TRUSTED_MS;
    this.sendBell.ring();
  }

  /** Decides, after a commit, whether to read more of the backlog, to commit again at once, or to end. */
  private isDone({ domain, occupancy, waiting }: Committed): boolean {
    const { sender, backlog, room } = this;
    const nowMs = Date.now();
    const isHalted = domain.isPaused || domain.pageBudget === 0;
    const wantsCaptures = waiting.captures && room > 0 && (isBelowLowMark(occupancy) || sender.isEmpty);
    if (wantsCaptures && !this.isEnding && !isHalted && !backlog.isReading && backlog.isShortOf(room)) {
      backlog.read().then(
        () => this.commitBell.ring(),
        (error) => this.fail(error),
      );
    }
    const hasMoreToAdmit = room > 0 && (backlog.hasDiscoveries || waiting.urls);
    // Room that appears a few places at a time is filled by the regular commits.
    if (hasMoreToAdmit && (sender.isEmpty || room >= ROOM_WORTH_A_COMMIT)) this.commitBell.ring();

    const isQuiet = sender.busy === 0 && this.uncommitted.results === 0 && !backlog.isReading;
    const hasNothingDue = isQuiet && sender.isEmpty && !hasMoreToAdmit;
    if (isHalted || this.mustWaitLong(nowMs) || hasNothingDue || this.isOutOfTime(nowMs)) this.isEnding = true;
    return this.isEnding && isQuiet;
  }

  /** Ending means waiting for what is in flight, so a turn with a slow request goes on working meanwhile. */
  private isOutOfTime(nowMs: number): boolean {
    const isWaiting = this.site.governor.hasUnansweredFrom(nowMs - LOOKAHEAD_MS);
    return nowMs > this.endsAtMs + (isWaiting ? OVERTIME_MS : 0);
  }

  private collect(results: Results): void {
    addToBatch(this.batch, results);
    this.uncommitted.results += 1;
    this.uncommitted.pages += results.counts?.fetched ?? 0;
    if (this.isBatchDue() || (this.isEnding && this.sender.busy === 0)) this.commitBell.ring();
    this.sendBell.ring();
  }

  private fail(error: unknown): void {
    this.error ??= error;
    this.isEnding = true;
    this.cancelRequests();
    this.commitBell.ring();
  }
}
