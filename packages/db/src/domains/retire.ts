import { setTimeout as sleep } from "node:timers/promises";
import { audited, type Change } from "../audit/record";
import type { Db } from "../connect";
import { setPaused } from "./control";
import { findDomainById } from "./find";
import { removeDomain } from "./remove";

/** Removes a domain once its turn has ended, so that nothing writes to its archive after the caller has cleared that. */
export async function retireDomain(db: Db, id: number, change?: Change): Promise<void> {
  const wasPaused = (await findDomainById(db, id))?.isPaused ?? false;
  await setPaused(db, id, true);
  try {
    while (((await findDomainById(db, id))?.leasedUntil?.getTime() ?? 0) > Date.now()) await sleep(100);
    await (change ? audited(db, change, (tx) => removeDomain(tx, id)) : removeDomain(db, id));
  } catch (error) {
    await setPaused(db, id, wasPaused);
    throw error;
  }
}
