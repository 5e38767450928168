import type { Context } from "../../context";
import type { Finding, Report } from "../../finding";
import { textOf } from "../../page/tree";
import { attributeFindings } from "./attributes";
import { labelledFindings } from "./labelled";
import { pageKind } from "./page-kind";
import { priceFindings } from "./prices";
import { sceneOf } from "./scene";
import { stockFindings } from "./stock";
import { surroundingFindings } from "./surroundings";

/** The page as a buyer sees it. */
export function readDom(context: Context): Report {
  const { heading, page } = context;
  const name = heading ? textOf(page, heading) : "";
  const scene = sceneOf(context);
  const stock = stockFindings(scene);
  const findings: Finding[] = [
    ...priceFindings(scene, stock),
    ...stock,
    ...labelledFindings(scene),
    ...attributeFindings(scene),
  ];
  if (heading) {
    const confidence = heading.tag === "h1" ? 0.7 : 0.55;
    findings.push({ field: "name", raw: name, confidence, element: heading }, ...surroundingFindings(scene, heading));
  }
  // Price and stock are judged by their distance from the heading, so a doubtful heading must not let them overrule markup.
  const trust = heading?.tag === "h1" ? 1 : heading?.tag === "h2" ? 0.92 : 0.8;
  return {
    findings: findings.map((finding) =>
      /^(price|availability)$/.test(finding.field) ? { ...finding, confidence: finding.confidence * trust } : finding,
    ),
    ...pageKind(scene, name, findings),
  };
}
