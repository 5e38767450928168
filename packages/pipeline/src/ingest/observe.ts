import { EXTRACTOR_VERSION } from "@crawldeck/extract/version";
import type { Observed } from "@crawldeck/model/product";
import type { Rules } from "@crawldeck/model/rules";
import type { AnalysisInput } from "../pool/analyse-page";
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
  const { product, sources, rejected } = analysis;
  const observed: Observed = { product, sources, rejected, extractorVersion: EXTRACTOR_VERSION, rulesVersion };
  return { observed, analysis, where, durationMs };
}
