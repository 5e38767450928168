import { setTimeout as sleep } from "node:timers/promises";
import { setPaused } from "@crawldeck/db/domains/control";
import { findDomainById } from "@crawldeck/db/domains/find";
import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { removeDomain } from "@crawldeck/db/domains/remove";
import type { Services } from "@crawldeck/worker/services";

export async function removeDemoDomains({ db, archive }: Services): Promise<void> {
  const domains = (await listDomainStatus(db)).filter((status) => status.demoShop !== null);
  for (const { id } of domains) await setPaused(db, id, true);
  for (const { id, domain } of domains) {
    // A turn that is still running would write to the archive after we have cleared it.
    while (((await findDomainById(db, id))?.leasedUntil?.getTime() ?? 0) > Date.now()) await sleep(100);
    await removeDomain(db, id);
    await archive.removeDomain(domain);
  }
}
