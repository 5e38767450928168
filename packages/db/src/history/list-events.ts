import type { UrlKey } from "@crawldeck/core/url/url-key";
import { type PageEvent, pageEventSchema } from "@crawldeck/model/page-event";
import { and, desc, eq } from "drizzle-orm";
import type { Db } from "../connect";
import { visits } from "../schema/history";

/** The events of a URL's latest visits, oldest first. */
export async function listEvents(db: Db, domainId: number, key: UrlKey, visitLimit = 200): Promise<PageEvent[]> {
  const rows = await db
    .select({ events: visits.events })
    .from(visits)
    .where(and(eq(visits.domainId, domainId), eq(visits.urlKey, key)))
    .orderBy(desc(visits.at))
    .limit(visitLimit);
  return rows.reverse().flatMap((row) => row.events.map((event) => pageEventSchema.parse(event)));
}
