import { DAY_MS } from "@crawldeck/model/day";
import { type StateReason, TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import {
  type Belief,
  type CurrentProduct,
  isKnown,
  priceOf,
  type Report,
  type Suspicion,
  withAlias,
  withReport,
} from "../catalogue/current-product";
import type { UrlKey } from "../url/url-key";
import { COMPANY, incidentAround, isInOddCompany, noteSighting, usualShare, WIDER_COMPANY } from "./company";
import type { Span } from "./disbelief";
import type { Incident, Pending, ScreenState, Sighting } from "./state";
import { isSameProduct, type Surprise, surpriseOf } from "./surprise";

export interface Shop {
  periodMs: number;
  /** "recrawl" visits each page once in a period, "pass" goes through all in one run, and "import" cannot fetch. */
  mode: "recrawl" | "pass" | "import";
}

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

/** A shop that breaks during the last pages of a pass shows it within this many more. */
const LEAST_AFTER = 3;
const MOST_RECHECKS = 2;
const PROBES = 3;
const FIRST_PROBE_AFTER = 20;
const MOST_EXAMPLES = 12;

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
    const { state } = this;
    const row = this.rows.get(report.key);
    const surprise = row && (!row.isAlias || row.isTwinCopy) ? surpriseOf(row, report) : null;
    if (row && isKnown(row)) this.countVisit(surprise);
    if (
      !row ||
      !surprise ||
      this.isAccepted(row, report, surprise) ||
      (row.goneAtMs !== null && surprise.trouble !== "price")
    ) {
      this.believe(row, this.asBelieved(report, surprise));
    } else if (!surprise.isOrdinary || this.isPartOfIncident(surprise.trouble, report))
      this.suspect(row, report, surprise);
    else {
      const next = this.believe(row, report);
      if (next) this.put({ ...next, prior: { belief: beliefOf(row), change: suspicionOf(report, surprise) } });
      this.note(surprise.trouble, sightingOf(row, suspicionOf(report, surprise), state.visits));
    }
    this.endIncidents(report.atMs);
  }

  /** For a product whose redirect has been followed to `target`. Returns whether it has moved there. */
  followRedirect(key: UrlKey, target: CurrentProduct | null): boolean {
    const row = this.rows.get(key);
    if (row?.suspicion?.awaitedVisit === undefined) return false;
    const { awaitedVisit, ...suspicion } = row.suspicion;
    const hasMoved =
      target !== null && target.goneAtMs === null && !target.suspicion && isSameProduct(row, target.product);
    this.put(hasMoved ? withAlias(row, true) : { ...row, suspicion });
    if (!hasMoved) this.watch(row, suspicion, awaitedVisit);
    return hasMoved;
  }

  /** Judges the suspects whose company is complete. `isIdle` says that nothing more is queued. */
  settle(nowMs: number, isIdle: boolean): void {
    const { state } = this;
    state.pending = state.pending.filter((pending) => !this.judge(pending, nowMs, isIdle));
    for (const trouble of TROUBLES) this.probe(trouble);
    state.acceptances = state.acceptances.filter(({ untilMs }) => untilMs > nowMs);
    this.endIncidents(nowMs);
    if (isIdle && this.shop.mode !== "import") state.burstFrom = state.visits;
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
    const factors = incident.examples.map(({ price, was }) => Number(price) / Number(was));
    state.acceptances.push({
      trouble,
      reasons: [...new Set(incident.examples.map(({ reason }) => reason))],
      ...(trouble === "price" && { factors: [Math.min(...factors) / 2, Math.max(...factors) * 2] }),
      onsetMs: nowMs,
      untilMs: nowMs + 2 * Math.max(this.shop.periodMs, DAY_MS),
    });
    state.usual[trouble] += Math.min(incident.peak, 0.1 * state.known);
    this.close(trouble);
  }

  noteBarren(cause: string, nowMs: number): void {
    this.state.barren = { sinceMs: nowMs, ...this.state.barren, cause };
  }

  acceptBarren(): void {
    if (this.state.barren) this.state.barren.isAccepted = true;
  }

  /** A product that an ended incident has left waiting is judged afresh, and on its own. */
  reconsider(key: UrlKey): void {
    const row = this.rows.get(key);
    if (!row?.suspicion || row.suspicion.awaitedVisit !== undefined) return;
    this.put({ ...row, suspicion: { ...row.suspicion, sightings: 1 } });
    this.queue(key, row.suspicion.trouble, this.state.visits).isAlone = true;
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
    state.visits += 1;
    state.usual.visits += 1;
    if (state.usual.visits > 2000 + 20 * state.known)
      for (const key of [...TROUBLES, "visits"] as const) state.usual[key] /= 2;
    const isMissed = surprise?.trouble === "missing" && !surprise.isOrdinary && surprise.reason !== "unreadable";
    const answer = isMissed ? `${surprise.reason} ${surprise.detail?.split("?")[0] ?? ""}` : "";
    state.alike = { answer, count: isMissed ? (answer === state.alike.answer ? state.alike.count : 0) + 1 : 0 };
  }

  private isAccepted(row: CurrentProduct, report: Report, surprise: Surprise): boolean {
    const factor = Number(priceIn(report)) / Number(priceOf(row)?.price);
    return this.state.acceptances.some(
      ({ trouble, reasons, factors: [least, most] = [0, Number.POSITIVE_INFINITY], onsetMs }) =>
        trouble === surprise.trouble &&
        reasons.includes(surprise.reason) &&
        !row.suspicion?.isRejected &&
        surprise.reason !== "redirect" &&
        row.observedAtMs < onsetMs &&
        !(factor < least || factor > most),
    );
  }

  private isPartOfIncident(trouble: Trouble, report: Report): boolean {
    const incident = this.state.incidents[trouble];
    return incident !== undefined && (trouble !== "one-price" || incident.price === priceIn(report));
  }

  /** A notice that passes for a product must not replace the product, now or when history is read again. */
  private asBelieved(report: Report, surprise: Surprise | null): Report {
    if (surprise?.trouble !== "missing" || report.kind === "absent") return report;
    const { key, url, atMs } = report;
    if (report.observed.product) this.decisions.disbelieved.push({ key, fromMs: atMs, toMs: atMs });
    return { key, url, atMs, kind: "absent", reason: surprise.reason };
  }

  private believe(row: CurrentProduct | undefined, report: Report): CurrentProduct | null {
    this.decisions.believed.push(report);
    const next = withReport(row ?? null, report);
    if (!next || (next === row && !row.suspicion)) return next;
    if (row?.suspicion) {
      this.disbelieve(row);
      const incident = this.state.incidents[row.suspicion.trouble];
      if (incident) incident.recovered += 1;
    }
    this.put(next.suspicion || next.prior ? { ...next, suspicion: null, prior: null } : next);
    return this.rows.get(report.key) ?? null;
  }

  private disbelieve({ key, suspicion }: CurrentProduct): void {
    if (suspicion) this.decisions.disbelieved.push({ key, fromMs: suspicion.sinceMs, toMs: suspicion.lastAtMs });
  }

  private suspect(row: CurrentProduct, report: Report, surprise: Surprise): void {
    const [earlier, fresh] = [row.suspicion, suspicionOf(report, surprise)];
    const [before, now] = [earlier?.seen?.product, fresh.seen?.product];
    const isAgain =
      earlier?.trouble === fresh.trouble &&
      isAboutEqual(before?.price, now?.price) &&
      before?.currency === now?.currency;
    if (!isAgain) this.disbelieve(row);
    const suspicion = isAgain
      ? {
          ...fresh,
          sinceMs: earlier.sinceMs,
          sightings: earlier.sightings + 1,
          ...(earlier.isRejected && { isRejected: true }),
        }
      : fresh;
    const isAwaited =
      surprise.reason === "redirect" &&
      (!isAgain || earlier.detail !== fresh.detail || earlier.awaitedVisit !== undefined);
    this.put({ ...row, suspicion: isAwaited ? { ...suspicion, awaitedVisit: this.state.visits } : suspicion });
    const incident = this.state.incidents[fresh.trouble];
    if (incident && isAgain) incident.recovered = 0;
    if (!isAgain && !isAwaited) this.watch(row, suspicion, this.state.visits);
    else if (isAgain && !isAwaited && !incident && !this.state.pending.some(({ key }) => key === row.key))
      this.queue(row.key, fresh.trouble, this.state.visits);
  }

  /** A new suspect joins an incident, makes one, or waits for its company. */
  private watch(row: CurrentProduct, suspicion: Suspicion, visit: number): void {
    const sighting = sightingOf(row, suspicion, visit);
    if (!this.state.incidents[suspicion.trouble]) this.queue(row.key, suspicion.trouble, visit);
    this.note(suspicion.trouble, sighting);
    if (suspicion.reason === "price-jump") this.note("one-price", sighting);
  }

  private queue(key: UrlKey, trouble: Trouble, visit: number): Pending {
    const { state } = this;
    const rechecks = state.pending.find((other) => other.key === key)?.rechecks ?? 0;
    const before = Math.max(0, visit - 1 - state.burstFrom);
    const pending = { key, trouble, visit, before, hastenedFor: 0, isAlone: false, rechecks, isRecheckDue: true };
    state.pending = [...state.pending.filter((other) => other.key !== key), pending];
    return pending;
  }

  private note(trouble: Trouble, sighting: Sighting): void {
    const { state } = this;
    const incident = state.incidents[trouble];
    if (incident) {
      if (trouble === "one-price" && incident.price !== sighting.price) return;
      incident.examples = [...incident.examples.slice(1 - MOST_EXAMPLES), sighting];
      incident.peak = Math.max(incident.peak, state.waiting[trouble]);
      Object.assign(incident, { lastVisit: state.visits, recovered: 0 });
      return;
    }
    // Redirects are believed only once they have been followed, so an acceptance reaches them here.
    if (sighting.reason === "redirect" && state.acceptances.some(({ reasons }) => reasons.includes("redirect"))) {
      this.release(sighting.key);
      return;
    }
    state.usual[trouble] += 1;
    noteSighting(state, trouble, sighting);
    const members = incidentAround(state, trouble, sighting);
    if (members) this.open(trouble, members, sighting);
  }

  private open(trouble: Trouble, members: readonly Sighting[], last: Sighting): void {
    const { state } = this;
    for (const member of members) this.revert(member);
    state.usual[trouble] = Math.max(0, state.usual[trouble] - members.length);
    state.pending = state.pending.filter((pending) => pending.trouble !== trouble);
    state.incidents[trouble] = {
      onsetMs: Math.min(...members.map(({ atMs }) => atMs)),
      firedAtMs: last.atMs,
      examples: members.slice(-MOST_EXAMPLES),
      ...(trouble === "one-price" && { price: last.price }),
      peak: Math.max(members.length, state.waiting[trouble]),
      recovered: 0,
      lastVisit: state.visits,
      probeAfter: FIRST_PROBE_AFTER,
    };
  }

  private revert({ key, atMs }: Sighting): void {
    const row = this.rows.get(key);
    if (!row?.prior || row.suspicion || row.prior.change.sinceMs !== atMs) return;
    this.put({ ...row, ...row.prior.belief, suspicion: row.prior.change, prior: null });
    const { decisions } = this;
    decisions.believed = decisions.believed.filter((report) => report.key !== key || report.atMs < atMs);
    decisions.released.delete(key);
    decisions.reverted.set(key, atMs);
  }

  /** Returns whether the suspect needs no more judging. */
  private judge(pending: Pending, nowMs: number, isIdle: boolean): boolean {
    const suspicion = this.rows.get(pending.key)?.suspicion;
    if (suspicion?.trouble !== pending.trouble || suspicion.isRejected || this.state.incidents[pending.trouble])
      return true;
    const onePrice = this.state.incidents["one-price"]?.price;
    if (onePrice !== undefined && onePrice === suspicion.seen?.product?.price) return false;
    pending.isAlone ||= this.hasHadCompany(pending, suspicion, nowMs, isIdle);
    if (!pending.isAlone || suspicion.awaitedVisit !== undefined) return false;
    if (suspicion.sightings >= 2) {
      this.release(pending.key);
      return true;
    }
    if (pending.isRecheckDue && pending.rechecks < MOST_RECHECKS && this.shop.mode !== "import") {
      Object.assign(pending, { isRecheckDue: false, rechecks: pending.rechecks + 1 });
      this.decisions.rechecks.push(pending.key);
    }
    return false;
  }

  /** Brings visits forward where they would not come soon by themselves. */
  private hasHadCompany(pending: Pending, suspicion: Suspicion, nowMs: number, isIdle: boolean): boolean {
    const { state, shop } = this;
    const others = state.known - 1;
    const hasWaited = nowMs - suspicion.sinceMs >= shop.periodMs;
    if (others <= 0) return hasWaited;
    const wanted = Math.min(others, isInOddCompany(state, pending.trouble, pending.visit) ? WIDER_COMPANY : COMPANY);
    const after = state.visits - pending.visit - (suspicion.sightings - 1);
    const lacking = Math.max(wanted - pending.before, Math.min(LEAST_AFTER, others)) - after;
    if (after >= wanted || (hasWaited && after > 0)) return true;
    if (shop.mode === "import") return isIdle && pending.before + after >= wanted;
    if (isIdle && (lacking <= 0 || (pending.hastenedFor >= wanted && after > 0))) return true;
    // A missing product does no harm while it waits, and a visit that is brought forward leaves a longer gap after it.
    const isUrgent = shop.mode === "recrawl" ? suspicion.trouble !== "missing" : isIdle;
    if (isUrgent && pending.hastenedFor < wanted) {
      pending.hastenedFor = wanted;
      this.decisions.hasten = Math.max(this.decisions.hasten, shop.mode === "recrawl" ? wanted - after : lacking);
    }
    return false;
  }

  /** Once no more products join an incident, a few are tried ever more seldom, and all when those have recovered. */
  private probe(trouble: Trouble): void {
    const { state, decisions } = this;
    const incident = state.incidents[trouble];
    if (!incident || this.shop.mode === "import") return;
    if (incident.recovered >= PROBES && incident.probeAfter > 0) {
      incident.probeAfter = 0;
      decisions.probes[trouble] = state.waiting[trouble];
    } else if (incident.probeAfter > 0 && state.visits - incident.lastVisit >= incident.probeAfter) {
      Object.assign(incident, { lastVisit: state.visits, probeAfter: 2 * incident.probeAfter });
      decisions.probes[trouble] = PROBES;
    }
  }

  /** An incident is over when no more products wait than the shop's usual turnover explains. */
  endIncidents(atMs: number): void {
    const { state } = this;
    for (const trouble of TROUBLES) {
      const incident = state.incidents[trouble];
      if (!incident) continue;
      const days = 1 + (atMs - incident.onsetMs) / DAY_MS;
      const usual = Math.max(3, state.known * Math.max(0.02, 2 * usualShare(state, trouble) * days));
      if (state.waiting[trouble] > Math.min(usual, incident.peak / 4)) continue;
      this.close(trouble);
      this.decisions.ended.push({ trouble, incident, atMs });
    }
  }

  private close(trouble: Trouble): void {
    delete this.state.incidents[trouble];
    this.state.recent[trouble] = [];
  }
}

/** The products that a visit to another one may release or revert. */
export function keysInPlay({ pending, recent }: ScreenState): UrlKey[] {
  return [...pending, ...TROUBLES.flatMap((trouble) => recent[trouble])].map(({ key }) => key);
}

const priceIn = (report: Report) => (report.kind === "page" ? report.observed.product?.price : undefined);

/** Prices move a little between two visits, at a marketplace above all. */
function isAboutEqual(one: string | null | undefined, other: string | null | undefined): boolean {
  return one === other || Math.abs(Number(one) / Number(other) - 1) <= 0.1;
}

function beliefOf(row: CurrentProduct): Belief {
  const { observedAtMs, product, sources, extractorVersion, rulesVersion, lastPrice, goneAtMs, goneReason } = row;
  return { observedAtMs, product, sources, extractorVersion, rulesVersion, lastPrice, goneAtMs, goneReason };
}

function suspicionOf(report: Report, { trouble, reason, detail }: Surprise): Suspicion {
  const base = { trouble, reason, detail, sinceMs: report.atMs, lastAtMs: report.atMs, sightings: 1 };
  if (report.kind === "absent" || trouble === "missing") return base;
  const { product, sources, extractorVersion, rulesVersion } = report.observed;
  return { ...base, seen: { product, sources, extractorVersion, rulesVersion } };
}

function sightingOf(row: CurrentProduct, { reason, detail, sinceMs, seen }: Suspicion, visit: number): Sighting {
  const prices = seen?.product?.price ? { price: seen.product.price, was: priceOf(row)?.price ?? undefined } : {};
  const note = reason === "currency" ? `${priceOf(row)?.currency} to ${seen?.product?.currency}` : detail;
  return { key: row.key, visit, atMs: sinceMs, reason, ageMs: sinceMs - row.observedAtMs, detail: note, ...prices };
}
