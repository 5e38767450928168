import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import type { Observed } from "@crawldeck/model/product";
import type { Rules } from "@crawldeck/model/rules";
import type { AnalysisInput, PageAnalysis } from "../pool/analyse-page";
import type { ParsePool } from "../pool/create-pool";

export interface VersionedRules {
  rules: Rules | null;
  rulesVersion: number | null;
}

/** Extracts one page, for a crawl, an import and a replay alike. A page that defeats the parser throws an InputError. */
export async function observe(
  pool: ParsePool,
  page: Omit<AnalysisInput, "rules">,
  { rules, rulesVersion }: VersionedRules,
) {
  const { value: analysis, where, durationMs } = await pool.run("analysePage", { ...page, rules });
  return { observed: observedIn(analysis, rulesVersion), analysis, where, durationMs };
}

export function observedIn({ product, sources, rejected }: PageAnalysis, rulesVersion: number | null): Observed {
  return { product, sources, rejected, extractorVersion: EXTRACTOR_VERSION, rulesVersion };
}
