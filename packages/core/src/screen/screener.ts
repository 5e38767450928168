import { type StateReason, TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import {
  type CurrentProduct,
  isKnown,
  type Report,
  type Suspicion,
  withAlias,
  withReport,
} from "../catalogue/current-product";
import type { UrlKey } from "../url/url-key";
import { acceptanceOf, isAccepted } from "./acceptance";
import { countVisits, weighSighting } from "./company";
import type { Span } from "./disbelief";
import { closeIncident, isIncidentOver, joinIncident, noteRevisit, openIncident, takeProbes } from "./incident";
import { forgetNewcomers, noteNewcomer, takeCorrected } from "./newcomers";
import { addPending, waitOf } from "./pending";
import type { Incident, Pending, ScreenState, Shop, Sighting } from "./state";
import { isSameProduct, type Surprise, surpriseOf } from "./surprise";
import { beliefOf, seenAgain, sightingOf, suspicionOf } from "./suspicion";

export type { Shop };

/** What the caller must carry out, beside saving the rows and the state. */
export interface Decisions {
  /** Visits that were believed at once, for the price history. */
  believed: Report[];
  /** Stretches of a product's history that are never to be believed. */
  disbelieved: Span[];
  /** Products whose suspect visits are now believed, and those whose published ones no longer are, since when. */
  released: Map<UrlKey, Report>;
  reverted: Map<UrlKey, number>;
  /** Products to visit again now. */
  rechecks: UrlKey[];
  /** How many other products' visits to bring forward. */
  hasten: number;
  /** How many of an incident's products to visit again now. */
  probes: Partial<Record<Trouble, number>>;
  /** The products that these leave waiting must be passed to `reconsider`. */
  ended: { trouble: Trouble; incident: Incident; atMs: number }[];
}

const MOST_RECHECKS = 2;

/** Decides, visit by visit, what the catalogue believes. It changes `state` and `rows` in place. */
export class Screener {
  readonly decisions: Decisions = {
    believed: [],
    disbelieved: [],
    released: new Map(),
    reverted: new Map(),
    rechecks: [],
    hasten: 0,
    probes: {},
    ended: [],
  };

  /** `rows` must hold the reported products and those of `keysInPlay`. */
  constructor(
    readonly state: ScreenState,
    readonly rows: Map<UrlKey, CurrentProduct>,
    private readonly shop: Shop,
  ) {}

  /** Takes in a product's newest visit. */
  see(report: Report): void {
    const row = this.rows.get(report.key);
    const onePrice = this.state.incidents["one-price"]?.price;
    const surprise = row && (!row.isAlias || row.isTwinCopy) ? surpriseOf(row, report, onePrice) : null;
    if (!surprise && report.kind === "page" && report.observed.product) this.state.alike.count = 0;
    if (isKnown(row)) this.countVisit(surprise);
    else if (!row && report.kind === "page" && report.observed.product?.price) noteNewcomer(this.state, report);
    if (row && surprise && (row.goneAtMs === null || surprise.trouble === "price")) this.screen(row, report, surprise);
    else this.believe(row, report, surprise);
    this.endIncidents(report.atMs);
  }

  /** The same for a visit that another crawler made, in an order that is not ours. */
  seeImported(report: Report): void {
    const before = this.rows.get(report.key);
    this.see(report);
    const after = this.rows.get(report.key);
    const isPeer = after?.observedAtMs === report.atMs && after.product?.price && !after.suspicion;
    for (const pending of this.state.pending) {
      if (pending.trouble !== "price") continue;
      const atMs = this.rows.get(pending.key)?.suspicion?.lastAtMs ?? Number.NaN;
      if (pending.key === report.key) pending.peers ??= 0;
      // Only its first visit from that time on counts, so that no product is a crowd by itself.
      else if (isPeer && before && pending.peers !== undefined && before.observedAtMs <= atMs && atMs <= report.atMs)
        pending.peers += 1;
    }
  }

  /** For a product whose redirect has been followed to `target`. Returns whether it has moved there. */
  followRedirect(key: UrlKey, target: CurrentProduct | null): boolean {
    const row = this.rows.get(key);
    if (row?.suspicion?.awaitedVisit === undefined) return false;
    const { awaitedVisit, ...suspicion } = row.suspicion;
    const isThere = target !== null && target.goneAtMs === null && target.suspicion?.trouble !== "missing";
    const hasMoved = isThere && isSameProduct(row, target.product);
    this.put(hasMoved ? withAlias(row, true) : { ...row, suspicion });
    if (hasMoved && this.rows.get(target.key) === target) this.screenMove(row, target);
    if (hasMoved) return true;
    const sighting = sightingOf(row, suspicion, awaitedVisit);
    if (isAccepted(this.state.acceptances, sighting)) this.release(key);
    else this.watch(suspicion.trouble, sighting);
    return false;
  }

  /** Judges the suspects whose company is complete. `isIdle` says that nothing more is queued. */
  settle(nowMs: number, isIdle: boolean): void {
    const { state, decisions } = this;
    const { mode } = this.shop;
    state.pending = state.pending.filter((pending) => !this.judge(pending, nowMs, isIdle));
    state.acceptances = state.acceptances.filter(({ untilMs }) => untilMs > nowMs);
    forgetNewcomers(state, nowMs, this.shop.periodMs);
    this.endIncidents(nowMs);
    if (mode === "import") return;
    // A pass gets to every waiting product by itself.
    if (mode === "recrawl" || isIdle) this.probe();
    if (!isIdle || decisions.hasten > 0) return;
    if (mode === "pass" && state.visits - state.burstFrom > state.known / 2 && state.awaited === 0)
      state.judgedUntil = state.visits;
    state.burstFrom = state.visits;
  }

  /** Believes what the suspect's last visit showed. `reason` overrules why a missing one is gone. */
  release(key: UrlKey, reason?: StateReason): void {
    const row = this.rows.get(key);
    if (!row?.suspicion) return;
    const { seen, lastAtMs, sinceMs } = row.suspicion;
    const report: Report = seen
      ? { key, url: row.url, atMs: lastAtMs, kind: "page", observed: seen }
      : { key, url: row.url, atMs: sinceMs, kind: "absent", reason: reason ?? row.suspicion.reason };
    this.put({
      ...(withReport(row, report) ?? row),
      suspicion: null,
      prior: { belief: beliefOf(row), change: row.suspicion },
    });
    this.decisions.released.set(key, report);
    if (!seen) this.disbelieve(row);
  }

  /** Doubts again what an undone repair had put right. `held` is the row as it waited then, and yields to a newer visit. */
  holdAgain(key: UrlKey, held: CurrentProduct | null, spans: readonly Span[]): void {
    const { disbelieved, reverted } = this.decisions;
    const row = this.rows.get(key);
    disbelieved.push(...spans);
    reverted.set(key, Math.min(held?.suspicion?.sinceMs ?? Infinity, ...spans.map(({ fromMs }) => fromMs)));
    if (!row || !held?.suspicion) return;
    if (row.observedAtMs > held.suspicion.lastAtMs) this.disbelieve(held);
    else
      this.put({
        ...held,
        suspicion: row.suspicion ? { ...row.suspicion, sinceMs: held.suspicion.sinceMs } : held.suspicion,
      });
  }

  /** The held price stays out of the catalogue however often it is seen. */
  reject(key: UrlKey): void {
    const row = this.rows.get(key);
    if (row?.suspicion?.seen) this.put({ ...row, suspicion: { ...row.suspicion, isRejected: true } });
  }

  /** Ends an incident on the operator's word. Its products must then be passed to `release`. */
  accept(trouble: Trouble, nowMs: number): void {
    const { state } = this;
    const incident = state.incidents[trouble];
    if (!incident) return;
    state.acceptances.push(acceptanceOf(trouble, incident, nowMs, this.shop.periodMs));
    state.usual[trouble] += Math.min(incident.peak, 0.1 * state.known);
    if (trouble === "price") state.newcomers = null;
    closeIncident(state, trouble);
  }

  noteBarren(cause: string, nowMs: number): void {
    this.state.barren = { sinceMs: nowMs, ...this.state.barren, cause };
  }

  acceptBarren(): void {
    if (this.state.barren) this.state.barren.isAccepted = true;
  }

  /** A product that an ended incident has left waiting is visited again, and judged on its own. */
  reconsider(key: UrlKey): void {
    const row = this.rows.get(key);
    if (!row?.suspicion || row.suspicion.awaitedVisit !== undefined || row.suspicion.isRejected) return;
    this.put({ ...row, suspicion: { ...row.suspicion, sightings: 1 } });
    const pending = addPending(this.state, key, row.suspicion.trouble, this.state.visits);
    pending.isAlone = true;
    this.recheck(pending);
  }

  endIncidents(atMs: number): void {
    const { state } = this;
    for (const trouble of TROUBLES) {
      const incident = state.incidents[trouble];
      if (!incident || !isIncidentOver(state, trouble, incident, atMs)) continue;
      closeIncident(state, trouble);
      this.decisions.ended.push({ trouble, incident, atMs });
    }
  }

  /** Every change to a row goes through here, which keeps the counts. */
  put(row: CurrentProduct): void {
    this.count(this.rows.get(row.key), -1);
    this.rows.set(row.key, row);
    this.count(row, 1);
    this.state.barren = null;
  }

  drop(key: UrlKey): void {
    this.count(this.rows.get(key), -1);
    this.rows.delete(key);
  }

  private count(row: CurrentProduct | undefined, sign: 1 | -1): void {
    const { state } = this;
    if (isKnown(row)) state.known += sign;
    if (row?.suspicion) state.waiting[row.suspicion.trouble] += sign;
    if (row?.suspicion?.awaitedVisit !== undefined) state.awaited += sign;
  }

  private countVisit(surprise: Surprise | null): void {
    const { state } = this;
    countVisits(state, 1);
    const isMissed = surprise?.trouble === "missing" && !surprise.isOrdinary && surprise.reason !== "unreadable";
    const answer = isMissed ? `${surprise.reason} ${surprise.detail?.split("?")[0] ?? ""}` : "";
    state.alike = { answer, count: isMissed ? (answer === state.alike.answer ? state.alike.count : 0) + 1 : 0 };
  }

  private screen(row: CurrentProduct, report: Report, surprise: Surprise): void {
    const { state, decisions } = this;
    const { trouble } = surprise;
    const suspicion = suspicionOf(report, surprise);
    const sighting = sightingOf(row, suspicion, state.visits);
    // A redirect is not accepted before it has been followed, since it may be a move.
    if (!row.suspicion?.isRejected && surprise.reason !== "redirect" && isAccepted(state.acceptances, sighting)) {
      this.believe(row, report, surprise);
    } else if (trouble === "price" && state.newcomers && takeCorrected(state.newcomers, sighting)) {
      decisions.disbelieved.push({ key: row.key, fromMs: state.newcomers.sinceMs, toMs: row.observedAtMs });
      this.takeBack(row.key, state.newcomers.sinceMs);
      this.believe(row, report, surprise);
    } else if (surprise.isOrdinary && !this.incidentOf(trouble, sighting)) {
      this.believe(row, report, surprise, { belief: beliefOf(row), change: suspicion });
      // What an ended incident has left behind would otherwise make the next one.
      if (row.suspicion?.trouble !== trouble) this.note(trouble, sighting);
    } else this.suspect(row, suspicion, sighting);
  }

  /** The price at a product's new URL is judged by its past at the old one. */
  screenMove(source: CurrentProduct, target: CurrentProduct): void {
    if (target.suspicion) return;
    const { key, url, observedAtMs: atMs } = target;
    const report: Report = { key, url, atMs, kind: "page", observed: target };
    const surprise = atMs > source.observedAtMs ? surpriseOf(source, report) : null;
    if (surprise?.trouble !== "price") return;
    const row = { ...target, ...beliefOf(source), prior: null };
    this.put(row);
    this.takeBack(key, source.observedAtMs + 1);
    this.decisions.disbelieved.push({ key, fromMs: source.observedAtMs + 1, toMs: atMs - 1 });
    this.screen(row, report, surprise);
  }

  private believe(
    row: CurrentProduct | undefined,
    seen: Report,
    surprise: Surprise | null,
    prior: CurrentProduct["prior"] = null,
  ): void {
    const report = surprise?.trouble === "missing" ? this.asAbsent(seen, surprise.reason) : seen;
    this.decisions.believed.push(report);
    const next = withReport(row ?? null, report);
    if (!next || (next === row && !row.suspicion)) return;
    if (row?.suspicion) {
      this.disbelieve(row);
      if (report.kind === "page") noteRevisit(this.state, row.suspicion.trouble, "recovered");
    }
    this.put(next.suspicion || next.prior || prior ? { ...next, suspicion: null, prior } : next);
  }

  /** A notice that passes for a product must not replace the product, now or when history is read again. */
  private asAbsent(report: Report, reason: StateReason): Report {
    if (report.kind === "absent") return report;
    const { key, url, atMs } = report;
    if (report.observed.product) this.decisions.disbelieved.push({ key, fromMs: atMs, toMs: atMs });
    return { key, url, atMs, kind: "absent", reason };
  }

  private disbelieve({ key, suspicion }: CurrentProduct): void {
    if (suspicion) this.decisions.disbelieved.push({ key, fromMs: suspicion.sinceMs, toMs: suspicion.lastAtMs });
  }

  private suspect(row: CurrentProduct, fresh: Suspicion, sighting: Sighting): void {
    const { state } = this;
    const { key, suspicion: earlier } = row;
    const again = earlier && seenAgain(earlier, fresh);
    const suspicion = again ?? fresh;
    const isFollowed = again && earlier.detail === fresh.detail && earlier.awaitedVisit === undefined;
    const isAwaited = fresh.reason === "redirect" && !isFollowed;
    if (again) noteRevisit(state, again.trouble, "same");
    else this.disbelieve(row);
    this.put({ ...row, suspicion: isAwaited ? { ...suspicion, awaitedVisit: state.visits } : suspicion });
    if (isAwaited) return;
    if (!again) this.watch(fresh.trouble, sighting);
    else if (!state.incidents[fresh.trouble] && !state.pending.some((pending) => pending.key === key))
      addPending(state, key, fresh.trouble, state.visits);
  }

  /** A new suspect joins an incident, makes one, or waits for its company. */
  private watch(trouble: Trouble, sighting: Sighting): void {
    if (!this.state.incidents[trouble]) addPending(this.state, sighting.key, trouble, sighting.visit);
    this.note(trouble, sighting);
    if (sighting.reason === "price-jump") this.note("one-price", sighting);
  }

  private note(trouble: Trouble, sighting: Sighting): void {
    const { state } = this;
    const incident = this.incidentOf(trouble, sighting);
    if (incident) joinIncident(state, trouble, incident, sighting);
    if (state.incidents[trouble]) return;
    const members = weighSighting(state, trouble, sighting);
    if (!members) return;
    for (const member of members) this.revert(member);
    openIncident(state, trouble, members, sighting);
  }

  private incidentOf(trouble: Trouble, { price }: Sighting): Incident | undefined {
    const incident = this.state.incidents[trouble];
    return trouble !== "one-price" || incident?.price === price ? incident : undefined;
  }

  private revert({ key, atMs }: Sighting): void {
    const row = this.rows.get(key);
    if (!row?.prior || row.suspicion || row.prior.change.sinceMs !== atMs) return;
    this.put({ ...row, ...row.prior.belief, suspicion: row.prior.change, prior: null });
    this.takeBack(key, atMs);
  }

  private takeBack(key: UrlKey, sinceMs: number): void {
    const { decisions } = this;
    decisions.believed = decisions.believed.filter((report) => report.key !== key || report.atMs < sinceMs);
    decisions.released.delete(key);
    decisions.reverted.set(key, sinceMs);
  }

  /** Returns whether the suspect needs no more judging. */
  private judge(pending: Pending, nowMs: number, isIdle: boolean): boolean {
    const { state, decisions } = this;
    const suspicion = this.rows.get(pending.key)?.suspicion;
    if (suspicion?.trouble !== pending.trouble || suspicion.isRejected || state.incidents[pending.trouble]) return true;
    // However often a sender's parser misses a product that the page shows, it has not left the shop.
    if (suspicion.reason === "unparsed") return true;
    const onePrice = state.incidents["one-price"]?.price;
    if (onePrice !== undefined && onePrice === suspicion.seen?.product?.price) return false;
    if (!pending.isAlone) {
      const wait = waitOf(state, this.shop, pending, suspicion, { nowMs, isIdle });
      pending.isAlone = wait.kind === "alone";
      if (wait.kind === "hasten") {
        pending.hastenedFor = wait.wanted;
        decisions.hasten = Math.max(decisions.hasten, wait.hasten);
      }
    }
    if (!pending.isAlone || suspicion.awaitedVisit !== undefined) return false;
    if (suspicion.sightings >= 2) this.release(pending.key);
    else this.recheck(pending);
    return suspicion.sightings >= 2;
  }

  private recheck(pending: Pending): void {
    if (!pending.isRecheckDue || pending.rechecks >= MOST_RECHECKS || this.shop.mode === "import") return;
    Object.assign(pending, { isRecheckDue: false, rechecks: pending.rechecks + 1 });
    this.decisions.rechecks.push(pending.key);
  }

  private probe(): void {
    for (const trouble of TROUBLES) {
      const incident = this.state.incidents[trouble];
      const count = incident && takeProbes(this.state, trouble, incident);
      if (count) this.decisions.probes[trouble] = count;
    }
  }
}

/** The products that a visit to another one may release or revert. */
export function keysInPlay({ pending, recent }: ScreenState): UrlKey[] {
  return [...pending, ...TROUBLES.flatMap((trouble) => recent[trouble])].map(({ key }) => key);
}
