import type { StateReason, Trouble } from "@crawldeck/model/product-state";
import type { UrlKey } from "../url/url-key";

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
  /** Members that have recovered in a row. */
  recovered: number;
  /** When the last member joined, and how many untroubled visits must follow before some members are tried. */
  lastVisit: number;
  probeAfter: number;
}

/** An operator's word, which also covers the products that have not been visited since. */
export interface Acceptance {
  trouble: Trouble;
  reasons: StateReason[];
  /** What the new prices were to the old, at the least and at the most. */
  factors?: [number, number];
  onsetMs: number;
  untilMs: number;
}

/** All that screening knows of one domain, apart from each product's row. It is plain JSON of bounded size. */
export interface ScreenState {
  version: 1;
  /** Visits to known products, ever, and when the present burst of them began. */
  visits: number;
  burstFrom: number;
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
    known: 0,
    waiting: perTrouble(() => 0),
    awaited: 0,
    recent: perTrouble((): Sighting[] => []),
    usual: { ...perTrouble(() => 0), visits: 0 },
    pending: [],
    incidents: {},
    acceptances: [],
    barren: null,
    alike: { answer: "", count: 0 },
  };
}
