import type { AlertReport } from "@crawldeck/model/alert";
import { countOf } from "@crawldeck/model/count-of";
import { counted, utcTime } from "@crawldeck/model/figures";
import { type IncidentSubject, subjectOf, TROUBLES, type Trouble } from "@crawldeck/model/product-state";
import type { Incident, ScreenState, Sighting } from "./state";

export type ScreeningReport = Omit<AlertReport, "findings"> & { onsetMs: number; firedAtMs: number };

/** The example whose cause most others share. */
function typical({ examples }: Incident): Sighting | undefined {
  const cause = ({ reason, detail }: Sighting) => `${reason} ${detail?.split("?")[0]}`;
  const share = (one: Sighting) => examples.filter((other) => cause(other) === cause(one)).length;
  return examples.toSorted((a, b) => share(b) - share(a))[0];
}

function causeOf(trouble: Trouble, incident: Incident): Pick<AlertReport, "kind" | "field"> & { cause: string } {
  const { reason, detail, price, was } = typical(incident) ?? {};
  const wrong = (field: AlertReport["field"], cause: string) => ({ kind: "wrong-value", field, cause }) as const;
  if (trouble === "one-price") return wrong("price", `their prices all became ${incident.price}`);
  if (trouble === "sold-out") return wrong("availability", "most of the shop has sold out at once");
  if (reason === "currency") return wrong("currency", `their currency changed from ${detail}`);
  if (trouble === "price") return wrong("price", `their prices jumped, such as ${was} to ${price}`);
  if (reason === "unparsed")
    return { kind: "fill-rate", field: "price", cause: "their pages still show them, but your parser finds nothing" };
  if (reason === "unreadable")
    return {
      kind: "fill-rate",
      field: "price",
      cause: "their pages still name them, but no price or product can be read, as after a redesign",
    };
  const causes: Partial<Record<Sighting["reason"], string>> = {
    unlisted: "the shop's feed no longer lists them",
    redirect: `their pages redirect to ${detail?.slice(0, 200)}`,
    refused: `their pages answer ${detail}`,
    "not-found": "their pages answer 404 or 410",
  };
  const cause = reason && causes[reason];
  return {
    kind: "catalogue",
    field: null,
    cause: cause ?? "their pages show no product, as a maintenance notice or a soft 404 does",
  };
}

export function reportEnded(trouble: Trouble, incident: Incident, known: number): ScreeningReport {
  return reportTrouble(trouble, incident, incident.peak, known, "were");
}

function reportTrouble(
  trouble: Trouble,
  incident: Incident,
  waiting: number,
  known: number,
  tense = "are",
): ScreeningReport {
  const { cause, ...about } = causeOf(trouble, incident);
  const { onsetMs, firedAtMs } = incident;
  const verb = `${tense} ${trouble === "missing" ? "missing" : "held"}`;
  const summary = `${counted(waiting)} of ${countOf(Math.max(known, waiting), "product")} ${verb} since ${utcTime(onsetMs)}: ${cause}`;
  return { ...about, severity: "critical", summary, onsetMs, firedAtMs };
}

/** What the domain's one alert on this subject says now, or null when there is nothing to say. */
export function reportScreening(state: ScreenState, subject: IncidentSubject): ScreeningReport | null {
  const open = TROUBLES.flatMap((trouble) => {
    const incident = subjectOf(trouble) === subject ? state.incidents[trouble] : undefined;
    return incident ? { trouble, incident } : [];
  });
  // One price for all explains the jumps that come with it.
  const lead = open.find(({ trouble }) => trouble === "one-price") ?? open[0];
  const waiting = open.reduce((sum, { trouble }) => sum + state.waiting[trouble], 0);
  if (lead) return reportTrouble(lead.trouble, lead.incident, waiting, state.known);
  if (subject === "values" || !state.barren || state.barren.isAccepted) return null;
  const { sinceMs, cause } = state.barren;
  return {
    kind: "catalogue",
    field: null,
    severity: "critical",
    summary: `no product has been found: ${cause}`,
    onsetMs: sinceMs,
    firedAtMs: sinceMs,
  };
}

/** Why a finished pass found no product, from what became of its start URL. */
export function barrenCause(
  start: { url: string; state: string; detail: string | null } | undefined,
  fetched: number,
  scripts: "run" | "needed" | "not-run",
): string {
  if (start && start.state !== "fetched" && start.detail && (start.state !== "redirected" || fetched <= 1))
    return `the start URL ${start.url.slice(0, 200)} gave “${start.detail.slice(0, 200)}”`;
  if (fetched === 0) return "no page could be fetched. Check the start URL, its sitemap and the URL rules";
  const advice = {
    run: "Rendering is on, so they may need an extraction rule, or robots.txt may forbid their data. A page's events name what was refused",
    needed: "They look drawn by scripts, so turn on rendering (crawl --render)",
    "not-run": "They may need an extraction rule, or be drawn by scripts and need rendering (crawl --render)",
  };
  return `${countOf(fetched, "page")} showed none. ${advice[scripts]}`;
}
