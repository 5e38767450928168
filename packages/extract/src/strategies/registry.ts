import type { Strategy } from "@crawldeck/model/product";
import type { Report, Reports } from "../claim";
import type { Context } from "../context";
import { readDom } from "./dom/read-dom";
import { readEmbedded } from "./embedded/read-embedded";
import { readJsonLd } from "./json-ld";
import { readMeta } from "./meta";
import { readMicrodata } from "./microdata";
import { readRules } from "./rules";
import { readUrl } from "./url";

interface StrategyDefinition {
  name: Strategy;
  read(context: Context, earlier: Reports): Report;
  /** It reads after the others, so that it can leave out what they have settled. */
  isCostly?: boolean;
}

/** Among strategies that agree, the first one here gets the credit, so that it moves only when one stops working. */
export const STRATEGIES: readonly StrategyDefinition[] = [
  { name: "rules", read: readRules },
  { name: "json-ld", read: readJsonLd },
  { name: "embedded-json", read: readEmbedded, isCostly: true },
  { name: "microdata", read: readMicrodata },
  { name: "meta", read: readMeta },
  { name: "dom", read: readDom },
  { name: "url", read: readUrl },
];

export const STRATEGY_NAMES = STRATEGIES.map(({ name }) => name);
