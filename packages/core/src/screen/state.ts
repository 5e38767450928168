import type { StateReason, Trouble } from "@crawldeck/model/product-state";
import type { UrlKey } from "../url/url-key";

export interface Shop {
  periodMs: number;
  /** "recrawl" visits each page once in a period, "pass" goes through all in one run, and "import" cannot fetch. */
  mode: "recrawl" | "pass" | "import";
}

/** One product's trouble, placed by the number of its visit. */
export interface Sighting {
  key: UrlKey;
  visit: number;
  atMs: number;
  reason: StateReason;
  /** How long the product had gone unseen. More can happen in a week than in a day. */
  ageMs: number;
  detail?: string;
  /** For a price, the new and the earlier one. */
  price?: string;
  was?: string;
}

/** A suspect that waits for its company, and then for its second visit. */
export interface Pending {
  key: UrlKey;
  trouble: Trouble;
  visit: number;
  /** Known products that were visited just before it. */
  before: number;
  /** The size of company for which visits have been brought forward. */
  hastenedFor: number;
  isAlone: boolean;
  rechecks: number;
  isRecheckDue: boolean;
  /** For a price that came with an import: the other products that have kept theirs since its last visit's time. */
  peers?: number;
}

export interface Incident {
  onsetMs: number;
  firedAtMs: number;
  /** The latest few, for the alert's words. */
  examples: Sighting[];
  /** The price that all have taken. */
  price?: string;
  /** The most products that have waited at once. */
  peak: number;
  /** How many of its products have recovered, and by how many the latest recoveries outnumber the relapses. */
  recovered: number;
  lead: number;
  /** The numbers of the visits at which it opened, and since which hardly any product has joined. */
  firstVisit: number;
  calmFrom: number;
  /** When a few of its products were last tried, and how many visits must pass before the next few are. */
  probedAt: number;
  probeGap: number;
  /** When all of them were last tried. */
  sweptAt?: number;
}

/** An operator's word, which also covers the products that have not been visited since. */
export interface Acceptance {
  trouble: Trouble;
  reasons: StateReason[];
  /** What the new prices were to the old, at the least and at the most. */
  factors?: [number, number];
  /** The price that all have taken. */
  price?: string;
  onsetMs: number;
  untilMs: number;
}

/** Products that were first found while prices were wrong, and so had no past to be checked against. */
export interface Newcomers {
  keys: UrlKey[];
  sinceMs: number;
  /** How prices were wrong, and when they last were. */
  examples: Sighting[];
  lastAtMs: number;
}

/** All that screening knows of one domain, apart from each product's row. It is plain JSON of bounded size. */
export interface ScreenState {
  version: 1;
  /** Visits to known products, ever, and when the present burst of them began. */
  visits: number;
  burstFrom: number;
  /** The visits up to this one made a whole pass without an incident, so they are no evidence of a later one. */
  judgedUntil: number;
  known: number;
  /** The products that are held or missing, and those among them whose redirect has not been followed. */
  waiting: Record<Trouble, number>;
  awaited: number;
  recent: Record<Trouble, Sighting[]>;
  /** Trouble outside incidents, and the visits that it is a share of. Both fade. */
  usual: Record<Trouble | "visits", number>;
  pending: Pending[];
  incidents: Partial<Record<Trouble, Incident>>;
  acceptances: Acceptance[];
  newcomers: Newcomers | null;
  /** Set while the shop has never yielded a product, though a pass has ended. */
  barren: { sinceMs: number; cause: string; isAccepted?: boolean } | null;
  /** How many visits in a row have missed their product in one and the same way. */
  alike: { answer: string; count: number };
}

const perTrouble = <Value>(make: () => Value) => ({
  price: make(),
  "one-price": make(),
  "sold-out": make(),
  missing: make(),
});

export function newScreenState(): ScreenState {
  return {
    version: 1,
    visits: 0,
    burstFrom: 0,
    judgedUntil: 0,
    known: 0,
    waiting: perTrouble(() => 0),
    awaited: 0,
    recent: perTrouble((): Sighting[] => []),
    usual: { ...perTrouble(() => 0), visits: 0 },
    pending: [],
    incidents: {},
    acceptances: [],
    newcomers: null,
    barren: null,
    alike: { answer: "", count: 0 },
  };
}
