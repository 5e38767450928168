import { setPaused } from "@crawldeck/db/domains/control";
import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { retireDomain } from "@crawldeck/pipeline/publish/remove-domain";
import type { Services } from "@crawldeck/pipeline/services";

export async function removeDemoDomains({ db, archive }: Services): Promise<void> {
  const domains = (await listDomainStatus(db)).filter((status) => status.demoShop !== null);
  for (const { id } of domains) await setPaused(db, id, true);
  for (const { id, domain } of domains) {
    await retireDomain(db, id);
    await archive.removeDomain(domain);
  }
}
