import type { Strategy } from "../../model/product";
import type { Known } from "../strategies/embedded/read-embedded";
import { asPrice } from "../values/amount";
import type { Reports } from "./merge-reports";

const MARKUP: readonly Strategy[] = ["json-ld", "microdata", "meta"];

/** An offer is settled when its stock is known, and markup states the very price that the page shows. */
export function knownFrom(reports: Reports): Known {
  const seen = reports.get("dom")?.findings ?? [];
  const shown = seen.find(({ field }) => field === "price")?.value;
  const stated = MARKUP.flatMap((strategy) => reports.get(strategy)?.findings ?? []);
  return {
    isOfferSettled:
      stated.some(({ field, value }) => field === "price" && value !== undefined && asPrice(value) === shown) &&
      [...stated, ...seen].some(({ field }) => field === "availability"),
    hasVariants: [...reports.values()].some(({ variants }) => variants?.length),
  };
}
