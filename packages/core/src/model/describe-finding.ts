import type { Concentration, Example, Finding } from "./finding";

const TIME = new Intl.DateTimeFormat("en-GB", {
  timeZone: "UTC",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export const utcTime = (atMs: number): string => `${TIME.format(atMs).replace(",", "")} UTC`;
export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;
export const counted = (count: number): string => count.toLocaleString("en");

const SEGMENT_WORDS = { brand: "in brand", category: "in category", prefix: "under" };

export const describePlace = ({ kind, name }: Concentration): string => `${SEGMENT_WORDS[kind]} “${name}”`;

function commonest(examples: readonly Example[], side: "before" | "after"): string {
  const values = examples.flatMap((example) => example[side] ?? []);
  const countOf = (value: string) => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => countOf(b) - countOf(a))[0] ?? "unknown";
}

/** The strategy that used to find the field on the failing pages. */
export const stoppedStrategy = ({ check, examples }: Finding): string | null =>
  (check === "lost" || check === "strategy") && examples.length > 0 ? commonest(examples, "before") : null;

function fillChange({ fillBefore, fillSince }: Finding): string {
  return fillBefore === null || fillSince === null
    ? "fell"
    : `${wholePercent(fillBefore)} to ${wholePercent(fillSince)}`;
}

/** One finding as a sentence with no full stop. */
export function describeFinding(finding: Finding): string {
  const { field, examples, concentration } = finding;
  const { failed, eligible } = concentration ?? finding;
  const pages = `${counted(failed)} of ${counted(eligible)} pages${concentration ? ` ${describePlace(concentration)}` : ""}`;
  const since = `since ${utcTime(finding.onsetAtMs)}`;
  const [before, after] = [commonest(examples, "before"), commonest(examples, "after")];
  switch (finding.check) {
    case "lost":
      return concentration
        ? `${field} lost on ${pages} ${since}, shop-wide fill ${fillChange(finding)}`
        : `${field} fill ${fillChange(finding)} ${since}, lost on ${pages}`;
    case "new-pages":
      return `${field} fill on new pages ${fillChange(finding)} ${since}, missing on ${pages}`;
    case "strategy":
      return `${field} now comes from ${after} instead of ${before} on ${pages} ${since}`;
    case "scale":
      return `${field} changed scale on ${pages} ${since}${examples[0] ? `, such as ${examples[0].before} to ${examples[0].after}` : ""}`;
    case "currency":
      return `currency flipped from ${before} to ${after} on ${pages} ${since}`;
    case "constant":
      return `${field} became “${after}” on ${pages} ${since}`;
  }
}
