import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../connect";
import { setPaused } from "./control";
import { findDomainById } from "./find";
import { removeDomain } from "./remove";

/** Removes a domain once its turn has ended, so that nothing writes to its archive after the caller has cleared that. */
export async function retireDomain(db: Db, id: number): Promise<void> {
  await setPaused(db, id, true);
  while (((await findDomainById(db, id))?.leasedUntil?.getTime() ?? 0) > Date.now()) await sleep(100);
  await removeDomain(db, id);
}
