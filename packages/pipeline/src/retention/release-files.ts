import type { ArchivedDay } from "@crawldeck/archive/archive";
import { DamagedCaptureError } from "@crawldeck/archive/errors";
import { findDomain } from "@crawldeck/db/domains/find";
import {
  forgetLastBodies,
  listNeededBodies,
  type NeededBody,
  repointBodies,
  whileDayIsUnused,
} from "@crawldeck/db/retention/needed-bodies";
import type { Services } from "../services";

/**
 * Removes a domain's files of one day, once nothing points into them. When rows had to be changed first, the files
 * stay until the next run: a turn or a replay may hold an old location in memory, and may yet record it.
 */
export async function releaseFiles(
  services: Services,
  { domain: name, day }: ArchivedDay,
  retentionDays: number,
): Promise<"removed" | "copied" | "held" | "unreadable"> {
  const { db, archive, log } = services;
  const domain = await findDomain(db, name);
  if (!domain) {
    // They may belong to another database, as when DATABASE_URL was forgotten once.
    log.warn({ domain: name, day }, "Retention left these files alone, since the database does not know their domain.");
    return "held";
  }

  return whileDayIsUnused(db, { domainId: domain.id, day, retentionDays }, async () => {
    const moves = [];
    const needed = await listNeededBodies(db, domain.id, day);
    for (const body of needed) {
      const to = await copyForward(services, name, body);
      if (to) moves.push({ from: body.location, to });
    }
    await archive.sync(
      name,
      moves.map(({ to }) => to),
    );
    if (moves.length > 0) await repointBodies(db, domain.id, moves);
    const changed = moves.length + (await forgetLastBodies(db, domain.id, day));
    // A failed read may pass, like a lack of permission or of file handles, so the only copy stays.
    if (moves.length < needed.length) return "unreadable";
    if (changed > 0) return "copied";
    await archive.removeDay(name, day);
    return "removed";
  });
}

/** The copy goes into the last day that needs it, so it is not copied again before then. */
async function copyForward({ archive, log }: Services, domain: string, body: NeededBody) {
  try {
    const capture = await archive.read(body.location, body.sha256);
    return await archive.append(domain, { ...capture, fetchedAt: new Date(body.lastNeededAt) });
  } catch (error) {
    if (!(error instanceof DamagedCaptureError)) throw error;
    log.warn({ domain }, `Later captures share a body that cannot be read, so its day is kept. ${error.message}`);
    return null;
  }
}
