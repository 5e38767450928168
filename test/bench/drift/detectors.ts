import { detectorOf } from "@crawldeck/core/drift/detector";
import { judgeVisit } from "@crawldeck/core/drift/judge-visit";
import type { PageMemory } from "@crawldeck/core/drift/page-memory";
import { newDriftState } from "@crawldeck/core/drift/state";
import { tuningOf } from "@crawldeck/core/drift/tuning";
import { driftSettingsSchema } from "@crawldeck/model/drift-settings";
import { BUILT_IN_FIELDS } from "@crawldeck/model/fields";
import { fieldBit, OFFER, SIMULATED_FIELDS, type Visit, WINNERS } from "./simulated-shop";

const PRICE = SIMULATED_FIELDS.indexOf("price");
const BITS = SIMULATED_FIELDS.map(fieldBit);
const WINDOW_PAGES = 100;
const MARGIN = 0.05;
const Z_LIMIT = 4;

/** The product's detector at its default settings. */
export function ourDetector() {
  const state = newDriftState();
  const detector = detectorOf(state, tuningOf(driftSettingsSchema.parse({}), BUILT_IN_FIELDS));
  const memories: (PageMemory | null)[] = [];
  const alarmed = new Set<string>();
  const openPriceLoss = () =>
    state.incidents
      .at(-1)
      ?.findings.find(({ check, field, recovered }) => check === "lost" && field === "price" && !recovered);
  return {
    see(visit: Visit, slot: number, isNew: boolean) {
      visit.winners = WINNERS[visit.filled];
      memories[slot] = judgeVisit(detector, isNew ? null : memories[slot], visit);
    },
    endDay() {
      for (const { findings } of state.incidents)
        for (const found of findings) alarmed.add(`${found.field} ${found.onsetAtMs}`);
    },
    /** Each field of an incident counts, as it does for the others, though the product sends one alert. */
    alarms: () => alarmed.size,
    isFiring: () => openPriceLoss() !== undefined,
    openPriceLoss,
  };
}

interface Tally {
  pages: number;
  filled: number;
}

/**
 * Two common detectors on the raw fill rate. The threshold is tuned to five points under each field's first day, and
 * checked when a day ends. The z-test compares each 100 pages with the seven days before, at four standard errors.
 */
export function rivalDetectors() {
  const empty = (): Tally => ({ pages: 0, filled: 0 });
  const fields = BITS.map(() => ({
    window: empty(),
    today: empty(),
    week: [] as Tally[],
    floor: 0,
    low: false,
    odd: false,
  }));
  const alarms = { threshold: 0, zTest: 0 };
  let seen = 0;

  function closeWindow() {
    for (const field of fields) {
      const { window, today, week } = field;
      const pages = week.reduce((sum, day) => sum + day.pages, 0);
      const usual = week.reduce((sum, day) => sum + day.filled, 0) / pages;
      const error = Math.sqrt(usual * (1 - usual) * (1 / window.pages + 1 / pages));
      const odd = (usual - window.filled / window.pages) / error > Z_LIMIT;
      if (odd && !field.odd) alarms.zTest += 1;
      field.odd = odd;
      today.pages += window.pages;
      today.filled += window.filled;
      field.window = empty();
    }
  }

  return {
    see(visit: Visit) {
      const counted = visit.soldOut ? ~OFFER | visit.filled : ~0;
      for (let i = 0; i < BITS.length; i++) {
        if (counted & BITS[i]) fields[i].window.pages += 1;
        if (visit.filled & BITS[i]) fields[i].window.filled += 1;
      }
      if (++seen % WINDOW_PAGES === 0) closeWindow();
    },
    endDay() {
      for (const field of fields) {
        const fill = field.today.filled / field.today.pages;
        if (field.week.length === 0) field.floor = fill - MARGIN;
        if (fill < field.floor && !field.low) alarms.threshold += 1;
        field.low = fill < field.floor;
        field.week = [...field.week.slice(-6), field.today];
        field.today = empty();
      }
    },
    threshold: { alarms: () => alarms.threshold, isFiring: () => fields[PRICE].low },
    zTest: { alarms: () => alarms.zTest, isFiring: () => fields[PRICE].odd },
  };
}
