import { readWhole } from "@crawldeck/archive/parts";
import type { StoredCapture } from "@crawldeck/db/captures/stored-capture";
import type { StoredBody } from "@crawldeck/model/capture";
import type { Rules } from "@crawldeck/model/rules";
import type { Services } from "../services";

export type PageServices = Pick<Services, "db" | "archive" | "pool">;

/** A capture as the parse pool takes it. */
export async function readPage(
  { archive }: Pick<Services, "archive">,
  { url, at, body: stored }: { url: string; at: Date; body: StoredBody },
) {
  const { body, parts } = await readWhole(archive, stored);
  return { body, contentType: stored.contentType, url, parts, fetchedAt: at };
}

export async function extractCapture(services: PageServices, capture: StoredCapture, rules: Rules | null) {
  const page = await readPage(services, capture);
  return (await services.pool.run("extractWithEvidence", { ...page, rules })).value;
}
