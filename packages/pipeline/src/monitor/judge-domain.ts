import { dropUnwatched } from "@crawldeck/core/drift/accept";
import { detectorOf } from "@crawldeck/core/drift/detector";
import { applyAcceptancesBefore, hourOf, judgeBatch } from "@crawldeck/core/drift/judge-batch";
import { awaitsEndOfPass, endPass, refreshFindings } from "@crawldeck/core/drift/judge-visit";
import { asSought, toObservedPage } from "@crawldeck/core/drift/observed-page";
import { parseDriftState } from "@crawldeck/core/drift/state";
import { tuningOf } from "@crawldeck/core/drift/tuning";
import { isPassOver } from "@crawldeck/core/drift/whole-pass";
import type { Db } from "@crawldeck/db/connect";
import { findDomainById } from "@crawldeck/db/domains/find";
import { lockProgress, saveProgress, takeArrivals } from "@crawldeck/db/drift/progress";
import { readFillHour, readMemories, readObservations } from "@crawldeck/db/drift/read-unjudged";
import { rewind } from "@crawldeck/db/drift/rewind";
import { saveJudged } from "@crawldeck/db/drift/save-judged";
import { findRules } from "@crawldeck/db/rules/find";
import { findSupply } from "@crawldeck/db/supplies/supply";
import { HOUR_MS } from "@crawldeck/model/day";
import { fieldsOf } from "@crawldeck/model/rules";
import { isCrawled } from "@crawldeck/model/supply";
import { syncIncidents } from "../alerts/sync-incidents";

const BATCH_PAGES = 2000;

/** Returns once fill rates and alerts reflect every observation of the domain. It is safe beside the drift job. */
export async function judgeDomain({ db }: { db: Db }, domainId: number): Promise<void> {
  while ((await judgeNextBatch(db, domainId, { settle: false })) === "more");
}

/**
 * Judges a domain's next batch of observations in one transaction, and returns whether there are more.
 * With `settle`, those fetched in the last moments are left for later, when their neighbours are in.
 */
export function judgeNextBatch(db: Db, domainId: number, { settle }: { settle: boolean }): Promise<"more" | "done"> {
  return db.transaction(async (tx) => {
    const locked = await lockProgress(tx, domainId);
    const domain = await findDomainById(tx, domainId);
    if (!locked || !domain) return "done";
    const arrivedFrom = await takeArrivals(tx, domainId);
    const isLate = arrivedFrom && locked.cursorAt && arrivedFrom <= locked.cursorAt;
    const progress = isLate ? await rewind(tx, locked, arrivedFrom) : locked;
    const { drift, recrawl } = domain.settings;
    const newestMs = progress.newestAt?.getTime() ?? 0;
    const horizonMs = settle ? Math.max(newestMs, Date.now() - drift.settleSeconds * 1000) : Infinity;

    const supply = await findSupply(tx, domainId);
    const tuning = tuningOf(drift, fieldsOf(await findRules(tx, domainId, domain.rulesVersion), supply?.customFields));
    const waiting = await readObservations(tx, progress, BATCH_PAGES, tuning.compared);
    const rows = waiting.filter(({ atMs }) => atMs <= horizonMs);
    const isFull = rows.length === BATCH_PAGES;
    // Only our own recrawl goes in hash order, and nothing older than the domain's row can be from it.
    const visits = rows.map((row) => ({
      ...toObservedPage(asSought(row, supply), tuning, recrawl && row.atMs >= domain.createdAt.getTime()),
      hasTwoReaders: supply !== null && isCrawled(domain),
      key: row.key,
    }));
    const memories = await readMemories(
      tx,
      domainId,
      visits.map(({ key }) => key),
    );
    // Straight after a rewind, the cursor is in no hour.
    const cursorAt = progress.cursorKey === null ? null : progress.cursorAt;
    const openHour = cursorAt && (await readFillHour(tx, progress.domainId, hourOf(cursorAt.getTime())));

    const state = parseDriftState(progress.state);
    const { acceptances } = progress;
    await saveJudged(tx, domainId, judgeBatch(detectorOf(state, tuning), { visits, memories, openHour, acceptances }));

    // Partway through history, the incidents are not yet those of today, and must not be announced as such.
    const isLive = (state.lastAtMs ?? 0) > Math.max(newestMs, Date.now() - HOUR_MS);
    const isImporting = settle && arrivedFrom !== null && arrivedFrom.getTime() < Date.now() - HOUR_MS;
    const isCurrent = isLive || !(isFull || isImporting);
    if (isCurrent) {
      // Nothing says when a sender's run ends, and it may be over in seconds. So what it has shown so far is weighed.
      const isShown = supply !== null && !recrawl && awaitsEndOfPass(state, tuning);
      if (!isFull && (!settle || isShown || isPassOver(state, Date.now(), tuning))) endPass(state, tuning);
      applyAcceptancesBefore(state, acceptances, Infinity);
      dropUnwatched(state, tuning);
      refreshFindings(state);
      await syncIncidents(tx, domainId, state.incidents);
    }

    const last = rows.at(-1);
    await saveProgress(tx, domainId, {
      state: JSON.stringify(state),
      cursorAt: last ? new Date(last.atMs) : progress.cursorAt,
      cursorKey: last ? last.key : progress.cursorKey,
      newestAt: new Date(Math.max(newestMs, last?.atMs ?? 0)),
      isBehind: !isCurrent || isFull || waiting.length > rows.length || awaitsEndOfPass(state, tuning),
      judgedAt: new Date(),
    });
    return isFull ? "more" : "done";
  });
}
