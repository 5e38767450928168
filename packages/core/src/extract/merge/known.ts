import type { Strategy } from "../../model/product";
import type { Known } from "../strategies/embedded/read-embedded";
import { asPrice } from "../values/amount";
import type { Reports } from "./merge-reports";

const MARKUP: readonly Strategy[] = ["json-ld", "microdata", "meta"];

/** An offer is settled when markup states its stock and the very price that the page shows. */
export function knownFrom(reports: Reports): Known {
  const shown = reports.get("dom")?.findings.find(({ field }) => field === "price")?.value;
  const stated = MARKUP.flatMap((strategy) => reports.get(strategy)?.findings ?? []);
  return {
    isOfferSettled:
      stated.some(({ field, value }) => field === "price" && value !== undefined && asPrice(value) === shown) &&
      stated.some(({ field }) => field === "availability"),
    hasVariants: [...reports.values()].some(({ variants }) => variants?.length),
  };
}
