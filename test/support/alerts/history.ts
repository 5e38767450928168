import { urlKey } from "@crawldeck/core/url/url-key";
import { ensureDomain } from "@crawldeck/db/domains/ensure";
import { findDomainById } from "@crawldeck/db/domains/find";
import { recordVisits } from "@crawldeck/db/history/record";
import { ensurePartitions } from "@crawldeck/db/partitions/ensure";
import { DAY_MS, dayOf, startOfDay } from "@crawldeck/model/day";
import { BUILT_IN_KEYS } from "@crawldeck/model/fields";
import { judgeDomain } from "@crawldeck/pipeline/monitor/judge-domain";
import { publish } from "@crawldeck/pipeline/publish/publish";

const TODAY_MS = startOfDay(dayOf(Date.now())).getTime();

export const daysAgo = (days) => new Date(TODAY_MS - days * DAY_MS);
export const thirdWithoutPrice = (n) => (n % 7 < 2 ? { price: null, currency: null } : {});

/** A shop whose observations are recorded directly, with no page behind them. */
export async function recordedHistory(db, name, pages = 240) {
  const { id } = await ensureDomain(db, name);

  /** One day's visits, evenly spread. `change` gives the fields that differ on page n. */
  function day(ago, change = () => ({})) {
    return Array.from({ length: pages }, (_, n) => {
      const url = `https://${name}/p/${n}`;
      const product = {
        ...Object.fromEntries(BUILT_IN_KEYS.map((field) => [field, null])),
        ...{ name: `Lamp ${n}`, brand: `Brand ${n % 20}`, sku: `L-${n}`, price: `${10 + n}.00`, currency: "EUR" },
        ...{ availability: "in_stock", categoryPath: null, rating: null, variants: [], ...change(n) },
      };
      const filled = BUILT_IN_KEYS.filter((field) => product[field] !== null);
      const sources = Object.fromEntries(filled.map((field) => [field, { strategy: "json-ld", confidence: 1 }]));
      const at = new Date(daysAgo(ago).getTime() + (n * DAY_MS) / pages);
      return {
        url,
        key: urlKey(url),
        at,
        events: [],
        observed: { product, sources, rejected: [], extractorVersion: 1, rulesVersion: null },
      };
    });
  }

  const judge = () => judgeDomain({ db }, id);

  async function store(visits) {
    await ensurePartitions(
      db,
      visits.map(({ at }) => at),
    );
    await db.transaction(async (tx) =>
      publish(tx, await findDomainById(tx, id), { visits: await recordVisits(tx, id, visits) }),
    );
  }

  async function record(...days) {
    await store(days.flat());
    await judge();
  }

  return { id, name, day, store, judge, record };
}
