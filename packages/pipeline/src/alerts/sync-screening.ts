import { reportEnded, reportScreening, type ScreeningReport } from "@crawldeck/core/screen/report-screening";
import type { Screener } from "@crawldeck/core/screen/screener";
import { lockScreeningAlerts } from "@crawldeck/db/alerts/lock";
import { updateAlert } from "@crawldeck/db/alerts/save";
import type { Db } from "@crawldeck/db/connect";
import { subjectOf } from "@crawldeck/model/product-state";
import { openAlert, resolveAlert } from "./change-alert";

/** Makes the domain's alerts about wrong values and about missing products agree with its incidents. */
export async function syncScreeningAlerts(
  tx: Db,
  domainId: number,
  { state, decisions }: Screener,
  wasTroubled: boolean,
): Promise<void> {
  const reports = { values: reportScreening(state, "values"), products: reportScreening(state, "products") };
  if (!wasTroubled && !reports.values && !reports.products && decisions.ended.length === 0) return;
  const open = await lockScreeningAlerts(tx, domainId);
  for (const subject of ["values", "products"] as const) {
    const fire = ({ onsetMs, firedAtMs, ...report }: ScreeningReport, recoveredAt: Date | null = null) =>
      openAlert(
        tx,
        { ...report, findings: [], domainId, subject, onsetAt: new Date(onsetMs), firedAt: new Date(firedAtMs) },
        recoveredAt,
      );
    const ended = decisions.ended.filter(({ trouble }) => subjectOf(trouble) === subject);
    const [alert, report, last] = [open.find((row) => row.subject === subject), reports[subject], ended.at(-1)];
    // Its count moves with every commit, and an acknowledged alert is not announced again for that.
    if (alert && report && alert.summary !== report.summary) await updateAlert(tx, alert, { summary: report.summary });
    if (alert && !report) {
      const whole = last && { summary: reportEnded(last.trouble, last.incident, state.known).summary };
      await resolveAlert(tx, whole ? await updateAlert(tx, alert, whole) : alert, {
        type: "recovered",
        at: new Date(last?.atMs ?? Date.now()),
      });
    }
    if (alert) continue;
    if (report) await fire(report);
    else if (last) await fire(reportEnded(last.trouble, last.incident, state.known), new Date(last.atMs));
  }
}
