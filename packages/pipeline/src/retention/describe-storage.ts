import { listDomainStatus } from "@crawldeck/db/domains/list-status";
import { findRetentionDays } from "@crawldeck/db/retention/days";
import { holdsOn, listHolds } from "@crawldeck/db/retention/holds";
import { listPartitionDays, measureContents } from "@crawldeck/db/retention/remove-day";
import { firstKeptDay } from "@crawldeck/model/retention";
import type { PageServices } from "../replay/read-page";
import { listArchivedDays } from "./list-archived-days";

const bytesOf = (rows: readonly { bytes: number }[]) => rows.reduce((sum, { bytes }) => sum + bytes, 0);

/** What is stored, and what a retention of `days`, by default the present one, would remove. */
export async function describeStorage({ db, archive }: PageServices, days?: number) {
  const retentionDays = days ?? (await findRetentionDays(db));
  const keptFrom = firstKeptDay(retentionDays, Date.now());
  const [files, partitions, contentBytes, holds, domains] = await Promise.all([
    listArchivedDays(archive),
    listPartitionDays(db),
    measureContents(db),
    listHolds(db, retentionDays),
    listDomainStatus(db),
  ]);
  const ids = new Map(domains.map(({ domain, id }) => [domain, id]));
  const old = files
    .filter(({ day }) => day < keptFrom)
    .map((file) => ({
      ...file,
      hold: holdsOn(holds, file.day).find(({ domainId }) => domainId === ids.get(file.domain)),
    }));
  const expiring = old.filter(({ hold }) => !hold);

  return {
    retentionDays,
    keptFrom,
    archiveBytes: bytesOf(files),
    databaseBytes: bytesOf(partitions) + contentBytes,
    expiring: { days: new Set(expiring.map(({ day }) => day)).size, bytes: bytesOf(expiring) },
    /** Largest first. */
    domains: [...new Set(files.map(({ domain }) => domain))]
      .map((domain) => {
        const own = files.filter((file) => file.domain === domain);
        const heldBy = old.flatMap((file) => (file.domain === domain && file.hold ? file.hold.reason : []));
        return {
          domain,
          oldestDay: own[0]?.day ?? null,
          bytes: bytesOf(own),
          heldBy: [...new Set(heldBy)],
        };
      })
      .sort((a, b) => b.bytes - a.bytes),
  };
}
