import type { CurrentProduct } from "@crawldeck/core/catalogue/current-product";
import { periodsUntilVisit } from "@crawldeck/core/screen/disbelief";
import type { Screener, Shop } from "@crawldeck/core/screen/screener";
import type { Db } from "@crawldeck/db/connect";
import type { Domain } from "@crawldeck/db/domains/find";
import { refetchUrls } from "@crawldeck/db/urls/refetch";
import {
  bringForward,
  queueHealthy,
  revisitSuspects,
  reviveGone,
  reviveMoved,
  scheduleDoubted,
} from "@crawldeck/db/urls/revisit";
import { HOUR_MS } from "@crawldeck/model/day";
import { TROUBLES } from "@crawldeck/model/product-state";

/** Arranges the visits that screening has asked for, once the changed rows are saved. */
export async function scheduleVisits(
  { tx, domain, mode, screener }: { tx: Db; domain: Domain; mode: Shop["mode"]; screener: Screener },
  changed: readonly CurrentProduct[],
): Promise<void> {
  const { rechecks, hasten, probes, believed, ended } = screener.decisions;
  const stillGone = believed.flatMap(({ key, kind }) => (kind === "absent" && screener.rows.get(key)) || []);
  const doubted = [...new Set([...changed, ...stillGone])].filter(
    ({ suspicion, goneAtMs }) => suspicion || goneAtMs !== null,
  );
  const periodMs = domain.settings.freshnessHours * HOUR_MS;
  await scheduleDoubted(
    tx,
    domain,
    doubted.map((row) => ({ key: row.key, periods: periodsUntilVisit(row, Date.now(), periodMs) })),
  );

  const isRecrawl = mode === "recrawl";
  const lost = doubted.flatMap(({ key, suspicion }) => ((suspicion?.trouble ?? "missing") === "missing" ? key : []));
  const revived = await reviveMoved(tx, domain.id, lost);
  if (revived.length > 0 && mode === "pass") await refetchUrls(tx, domain.id, revived);
  for (const { trouble, incident } of ended)
    if (trouble === "missing") await reviveGone(tx, domain.id, new Date(incident.onsetMs - periodMs));
  if (rechecks.length > 0) await revisitSuspects(tx, domain.id, { keys: rechecks }, isRecrawl);
  if (hasten > 0) await (isRecrawl ? bringForward(tx, domain, hasten) : queueHealthy(tx, domain.id, hasten));
  for (const trouble of TROUBLES)
    if (probes[trouble]) await revisitSuspects(tx, domain.id, { trouble, count: probes[trouble] }, isRecrawl);
}
