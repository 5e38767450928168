import { setTimeout as sleep } from "node:timers/promises";
import { isIncidentOver } from "@crawldeck/core/screen/incident";
import { lockAlerts, lockScreeningAlerts } from "@crawldeck/db/alerts/lock";
import type { AlertRow } from "@crawldeck/db/alerts/save";
import { startBackfill, startUndo } from "@crawldeck/db/backfills/control";
import { countWritable } from "@crawldeck/db/backfills/preview";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { lockCatalogue } from "@crawldeck/db/products/save";
import { countUnmended } from "@crawldeck/db/repairs/count-unmended";
import { lockRepair, type Repair } from "@crawldeck/db/repairs/find";
import { saveHolds } from "@crawldeck/db/repairs/holds";
import { listRevisedUrls } from "@crawldeck/db/repairs/revised-urls";
import { updateRepair } from "@crawldeck/db/repairs/save";
import { createReplay } from "@crawldeck/db/replays/create";
import { endReplay } from "@crawldeck/db/replays/end";
import { findReplay, type Replay } from "@crawldeck/db/replays/find";
import { findScreenState } from "@crawldeck/db/screening/state";
import { refetchUrls } from "@crawldeck/db/urls/refetch";
import { dayOf } from "@crawldeck/model/day";
import { messageOf } from "@crawldeck/model/input-error";
import { subjectOf, TROUBLES } from "@crawldeck/model/product-state";
import { hasUnmendedDay } from "@crawldeck/model/repair";
import { reopenAlert, resolveAlert } from "../alerts/change-alert";
import { CatalogueEdit } from "../publish/edit-catalogue";
import { runBackfill } from "../replay/run-backfill";
import { runReplay } from "../replay/run-replay";
import type { Services } from "../services";
import { requireDataAlert, undoRepair } from "./start-repair";

/** A running crawl reads pages by the old rules until its next commit, and the replay must cover those too. */
const SETTLE_MS = 4000;
/** The others have their repaired values already, and keep their place in the schedule. */
const MOST_REFETCHED = 1000;

type Work = "done" | "next" | "settle" | { replay: number } | { backfill: number };

interface Step {
  tx: Db;
  repair: Repair;
  alert: AlertRow;
  domain: Domain;
  replay: Replay | null;
}

/** Takes a repair or its undo to its end. Each step follows from stored rows, so any process can go on from any point. */
export async function runRepair(services: Services, alertId: number, signal: AbortSignal): Promise<void> {
  const { db } = services;
  try {
    while (!signal.aborted) {
      const work = await db.transaction((tx) => takeStep(tx, alertId));
      if (work === "done") return;
      if (work === "settle") await sleep(250);
      else if (work !== "next")
        await ("replay" in work
          ? runReplay(services, work.replay, { signal })
          : runBackfill(db, work.backfill, signal));
    }
  } catch (error) {
    await updateRepair(db, alertId, { error: messageOf(error) });
    throw error;
  }
}

async function takeStep(tx: Db, alertId: number): Promise<Work> {
  const repair = await lockRepair(tx, alertId);
  if (!repair) return "done";
  const replay = repair.replayId === null ? null : await findReplay(tx, repair.replayId);
  const step = { tx, repair, replay, ...(await requireDataAlert(tx, String(alertId))) };
  const backfill = replay?.backfill;
  if (repair.state === "undoing") return stepBack(step);
  if (repair.state !== "repairing" && repair.state !== "repaired") return "done";
  if (backfill?.state === "undone") {
    // Only the backfill was taken back, from its replay. The rules stay, and the next search offers to backfill again.
    await updateRepair(tx, alertId, { author: backfill.author });
    return finishUndo(step);
  }
  if (repair.state === "repaired") return "done";
  return backfill && backfill.state !== "written" ? { backfill: backfill.id } : stepOn(step);
}

async function stepOn(step: Step): Promise<Work> {
  const { tx, repair, alert, domain, replay } = step;
  const request = { author: repair.author ?? "", isAttended: true };
  if (!replay) {
    const isCrawling = (domain.leasedUntil?.getTime() ?? 0) > Date.now();
    if (isCrawling && Date.now() < (repair.startedAt?.getTime() ?? 0) + SETTLE_MS) return "settle";
    const scope = { from: dayOf(alert.onsetAt), to: dayOf(Math.max(Date.now(), alert.firedAt.getTime())) };
    await updateRepair(tx, alert.id, { replayId: await createReplay(tx, domain, { ...request, scope }) });
    return "next";
  }
  if (replay.state === "cancelled") {
    await undoRepair(tx, { id: String(alert.id), by: request.author });
    return "next";
  }
  if (replay.state !== "done") return { replay: replay.id };
  if (replay.backfill || (await countWritable(tx, replay)).observations === 0) return finishRepair(step, replay);
  await lockCatalogue(tx, domain.id);
  await saveHolds(tx, alert.id, replay);
  await updateRepair(tx, alert.id, { incidents: (await findScreenState(tx, domain.id))?.incidents ?? {} });
  await startBackfill(tx, replay, request);
  return "next";
}

async function finishRepair({ tx, repair, alert, domain }: Step, replay: Replay): Promise<Work> {
  const { isAdded, isPaused, settings } = domain;
  const isCrawled = (isAdded || settings.recrawl) && !isPaused && settings.feed.length === 0;
  const urls = isCrawled ? await listRevisedUrls(tx, replay, MOST_REFETCHED) : [];
  if (urls.length > 0) await refetchUrls(tx, domain.id, urls);
  const [locked] = await lockAlerts(tx, [String(alert.id)]);
  const isAlerted = (field: string) =>
    alert.field === field || alert.findings.some((each) => each.field === field && !each.recovered);
  const isOfPrice = repair.fix?.fields.some(({ field }) => field === "price");
  const fix = repair.fix && {
    ...repair.fix,
    unmended: isOfPrice ? await countUnmended(tx, replay, alert.onsetAt) : [],
  };
  const isWhole =
    fix?.fields.every(({ field, broken, recovered }) => recovered === broken || !isAlerted(field)) &&
    !hasUnmendedDay(fix);
  // Screening ends its own alert once the backfill has released its products. A partial fix is left to the detector.
  if (locked && !locked.resolvedAt && !locked.subject && isWhole && replay.unreadable === 0)
    await resolveAlert(tx, locked, { type: "repaired", at: new Date(), by: repair.author ?? undefined });
  await updateRepair(tx, alert.id, {
    state: "repaired",
    fix,
    finishedAt: new Date(),
    refetched: urls.length,
    error: null,
  });
  return "done";
}

async function stepBack(step: Step): Promise<Work> {
  const { tx, repair, replay } = step;
  if (replay) await endReplay(tx, replay.id, "cancelled");
  if (!replay?.backfill || replay.backfill.state === "undone") return finishUndo(step);
  await startUndo(tx, replay, { author: repair.author ?? "", isAttended: true });
  return { backfill: replay.backfill.id };
}

/** The alert is open again, and so are screening's incidents where their products wait again. */
async function finishUndo({ tx, repair, alert, domain }: Step): Promise<Work> {
  await CatalogueEdit.run(tx, domain, "import", async ({ screener: { state } }) => {
    for (const trouble of TROUBLES) {
      const incident = repair.incidents?.[trouble];
      if (incident && state.waiting[trouble] > 0 && !isIncidentOver(state, trouble, incident, incident.firedAtMs))
        state.incidents[trouble] ??= incident;
    }
    const open = await lockScreeningAlerts(tx, domain.id);
    const [locked] = await lockAlerts(tx, [String(alert.id)]);
    const isTroubled = TROUBLES.some((trouble) => subjectOf(trouble) === alert.subject && state.incidents[trouble]);
    const isBack = alert.subject
      ? isTroubled && !open.some(({ subject }) => subject === alert.subject)
      : locked?.resolution === "repaired";
    if (!locked || !isBack) return;
    const { kind, field, severity, summary, findings } = locked;
    await reopenAlert(tx, locked, { kind, field, severity, summary, findings });
  });
  await updateRepair(tx, alert.id, { state: "undone", finishedAt: new Date(), incidents: null, error: null });
  return "done";
}
